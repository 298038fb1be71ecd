import type { NetworkFile } from "./engine/messages.ts";

/** A page whose user may choose a stronger network says here how to find it. */
export const strongerNetwork: { find?: () => Promise<NetworkFile | undefined> } = {};
