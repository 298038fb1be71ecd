// Reading hand-ins from QR codes, with the camera or from a picture. No image leaves the page.

import jsQR from "jsqr";
import { html } from "lit-html";
import { blankCanvas, delay } from "../../../element/host.ts";
import { type Piece, when } from "../../../ui/controls.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import type { App } from "../../shell/app.ts";

const PAUSE_MILLISECONDS = 150;
/** A larger picture is scaled down, which reads faster and no worse. */
const LONGEST_SIDE = 1200;

function codeIn(image: CanvasImageSource, width: number, height: number): string {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = blankCanvas(across, down);
  context.drawImage(image, 0, 0, across, down);
  return jsQR(context.getImageData(0, 0, across, down).data, across, down)?.data ?? "";
}

/** Empty where the picture shows no code, or is no picture. */
export async function codeInPicture(file: Blob): Promise<string> {
  const image = await createImageBitmap(file).catch(() => undefined);
  return image ? codeIn(image, image.width, image.height) : "";
}

/** It goes on for as long as its dialog is open, so that one pupil can follow another. */
export async function showScanner(
  app: App,
  take: (text: string) => Promise<void>,
  receipt: () => Piece,
): Promise<void> {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  let hasFailed = false;
  const dialog: Dialog = {
    title: () => app.words.teach.results.scan,
    content() {
      const say = app.words.teach.results;
      return html`<p>${hasFailed ? say.noCamera : say.aboutScanning}</p>
        ${when(!hasFailed, () => html`<div class="camera">${video}</div>`)}
        <div class="stack" role="status">${receipt()}</div>`;
    },
  };
  app.showDialog(dialog);
  let stream: MediaStream | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
    video.srcObject = stream;
    await video.play();
    let before = "";
    while (app.dialog === dialog) {
      const text = video.videoWidth > 0 ? codeIn(video, video.videoWidth, video.videoHeight) : "";
      if (text && text !== before) {
        before = text;
        await take(text);
      }
      await delay(PAUSE_MILLISECONDS);
    }
  } catch {
    hasFailed = true;
    app.update();
  } finally {
    for (const track of stream?.getTracks() ?? []) {
      track.stop();
    }
  }
}
