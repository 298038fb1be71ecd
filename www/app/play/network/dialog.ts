import "./dialog.css";
import { html, nothing } from "lit-html";
import { button, type Piece, when } from "../../../ui/controls.ts";
import { filePicker } from "../../../ui/file-picker.ts";
import type { App } from "../../shell/app.ts";
import { download, type Refusal, useBuiltIn, useNetwork } from "./choice.ts";

const KATAGO_FOLDER = "https://media.katagotraining.org/uploaded/networks/models/kata1/";
/** The last and strongest of each size that Tengen can run. */
const KATAGO_FILES = [
  ["b10c128", "kata1-b10c128-s1141046784-d204142634.txt.gz"],
  ["b15c192", "kata1-b15c192-s1672170752-d466197061.txt.gz"],
] as const;

/** The latest file. It outlasts the dialog, which may be closed while a download goes on. */
let attempt: { name: string; isRunning: boolean; share?: number; refusal?: Refusal } | undefined;

function hostsNetwork(): { address: string; name: string } | undefined {
  const address = document.querySelector<HTMLMetaElement>('meta[name="tengen-network"]')?.content;
  return address ? { address, name: address.slice(address.lastIndexOf("/") + 1) } : undefined;
}

async function take(app: App, name: string, source: File | string): Promise<void> {
  const current: typeof attempt = { name, isRunning: true };
  attempt = current;
  const onProgress = (share: number | undefined): void => {
    current.share = share;
    app.update();
  };
  onProgress(undefined);
  try {
    const content = typeof source === "string" ? await download(source, onProgress) : source;
    current.refusal = typeof content === "string" ? content : await useNetwork(app, name, content);
  } catch {
    current.refusal = "not-loaded";
  }
  current.isRunning = false;
  app.update();
}

function downloads(app: App): Piece {
  const say = app.words.network;
  const links = KATAGO_FILES.map(
    ([
      size,
      file,
    ]) => html`<a class="picker network" href=${KATAGO_FOLDER + file} target="_blank" rel="noreferrer">
      <b>${say.sources[size]}</b><span class="quiet">${file}</span>
    </a>`,
  );
  return html`<p>${say.where}</p><div class="stack">${links}</div>`;
}

function choices(app: App): Piece {
  const say = app.words.network;
  const [chosen, offered] = [app.preferences.network, hostsNetwork()];
  const goBack = (): void => {
    attempt = undefined;
    void useBuiltIn(app);
  };
  const fetchOffered =
    offered &&
    offered.name !== chosen &&
    button(say.fetch(offered.name), () => void take(app, offered.name, offered.address), {
      isPrimary: true,
    });
  const look = fetchOffered || chosen ? "picker" : "file";
  return html`${fetchOffered || nothing}${downloads(app)}
    ${filePicker(say.choose, look, ([file]) => file && take(app, file.name, file), false)}
    ${when(chosen, () => button(say.remove, goBack))}`;
}

export function showNetworkDialog(app: App): void {
  attempt = attempt?.isRunning ? attempt : undefined;
  app.showDialog({
    title: () => app.words.network.title,
    content() {
      const say = app.words.network;
      const { network } = app.preferences;
      const { name = "", isRunning, share, refusal } = attempt ?? {};
      const progress = html`<label class="stack">${say.working(name)}<progress value=${share ?? nothing}></progress></label>`;
      return html`<p>${say.about}</p>
        <p role="status" class="wrapped">
          <b>${refusal && say.refused[refusal](name)}</b> ${network ? say.inUse(network) : say.builtIn}
        </p>
        ${isRunning ? progress : choices(app)}`;
    },
  });
}
