// "Pupils cannot get in?": the first cause that fits, in a teacher's words.

import { html } from "lit-html";
import type { CheckFinding } from "../../../../messages/en/classes.ts";
import { button, type Piece, when } from "../../../../ui/controls.ts";
import { isInLocalNetwork } from "../../../sets/reach.ts";
import { baseAddress, worksOnlyHere } from "../../../share/links.ts";
import type { StaffView } from "../../protocol.ts";
import type { Teacher } from "../teacher.ts";
import { lookAtNetwork, type Reach, useAddress } from "./network.ts";

const AGAIN_MILLISECONDS = 3000;

function findingOf(network: Reach, address: string, view: StaffView): CheckFinding {
  const isSomeoneIn = view.pupils.some(({ isHere }) => isHere);
  const causes: [CheckFinding, unknown][] = [
    ["unanswered", network.reach === "unanswered"],
    ["noNetwork", network.reach === "network" && network.addresses.length === 0],
    ["knocking", view.knocks.length > 0],
    ["doorShut", !view.isDoorOpen],
    ["onlyHere", worksOnlyHere(address)],
    ["someGetThrough", isSomeoneIn || (network.reach === "network" && network.hasVisitors)],
    ["nobodyGetsThrough", network.reach === "network" || isInLocalNetwork(address)],
  ];
  return causes.find(([, fits]) => fits)?.[0] ?? "filtered";
}

export function showCheck(teacher: Teacher): void {
  const { app } = teacher;
  let network: Reach | undefined;
  const otherAddress = (address: string): Piece => {
    const choose = (): void => {
      useAddress(address);
      teacher.go("pupils");
    };
    return button(app.words.classes.check.tryAddress(new URL(address).host), choose);
  };
  const content = (): Piece => {
    const say = app.words.classes.check;
    if (!network) {
      return html`<p role="status">${say.checking}</p>`;
    }
    const [cause, ...steps] = say.findings[findingOf(network, baseAddress(), teacher.view)];
    const others =
      network.reach === "network" ? network.addresses.filter((each) => each !== baseAddress()) : [];
    return html`<p role="status"><b>${cause}</b></p>
      <ol class="steps-to-take">${steps.map((step) => html`<li>${step}</li>`)}</ol>
      ${when(others.length > 0, () => html`<p>${say.otherNetworks}</p>${others.map(otherAddress)}`)}
      <p class="quiet">${say.withoutNetwork}</p>`;
  };
  const dialog = { title: () => app.words.classes.check.title, content };
  const keepLooking = async (): Promise<void> => {
    network = await lookAtNetwork();
    app.update();
    setTimeout(() => app.dialog === dialog && keepLooking(), AGAIN_MILLISECONDS);
  };
  app.showDialog(dialog);
  void keepLooking();
}
