const PRIVATE_HOST = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|\.local$/;

/** Whether only devices on the same network reach the address, as with a server on a laptop. */
export function isInLocalNetwork(address: string): boolean {
  return PRIVATE_HOST.test(new URL(address, location.href).hostname);
}
