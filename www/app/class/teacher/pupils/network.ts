// How pupils reach the laptop that the server runs on. Its address may change while the page is open.

import { within } from "../../../../api/patience.ts";
import { serverOfSite } from "../../../live/server.ts";
import { baseAddress } from "../../../share/links.ts";

const PATIENCE_MILLISECONDS = 5000;

export type Reach =
  | { reach: "unanswered" | "elsewhere" | "this-computer" }
  | { reach: "network"; addresses: string[]; hasVisitors: boolean };

/** Links and QR codes start with it from now on. */
export function useAddress(address: string): void {
  document.querySelector('meta[name="tengen-base"]')?.setAttribute("content", address);
}

/** If the address that links start with is no longer the laptop's, they get one that is. */
export async function lookAtNetwork(): Promise<Reach> {
  const asking = fetch(`${serverOfSite()}api/network`).then(
    (reply) => reply.json() as Promise<Reach>,
  );
  const found = await within(PATIENCE_MILLISECONDS, asking).catch(
    (): Reach => ({ reach: "unanswered" }),
  );
  if (found.reach === "network" && !found.addresses.includes(baseAddress())) {
    useAddress(found.addresses[0] ?? "");
  }
  return found;
}
