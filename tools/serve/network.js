// @ts-check
import { networkInterfaces } from "node:os";

export const LOOPBACK = "127.0.0.1";

/** Containers, virtual machines and tunnels, which a pupil's device cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|tun|tap|utun|wg|tailscale)/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
const SELF_ASSIGNED = /^169\.254\./;

/**
 * This computer's addresses on its networks, the likeliest for a classroom first.
 * @param {ReturnType<typeof networkInterfaces>} [interfaces]
 * @returns {string[]}
 */
export function localAddresses(interfaces = networkInterfaces()) {
  const ranked = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .filter(({ address }) => !SELF_ASSIGNED.test(address))
      .map(({ address }) => ({
        address,
        rank: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1),
      })),
  );
  return ranked.sort((a, b) => a.rank - b.rank).map(({ address }) => address);
}
