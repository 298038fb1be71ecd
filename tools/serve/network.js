// @ts-check

export const LOOPBACK = "127.0.0.1";
