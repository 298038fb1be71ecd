// Drives WebKitGTK through its own WebDriver, on a virtual screen.

import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import getPort from "get-port";
import { webKitDriverPath } from "../../tools/check/browsers.js";
import { LOOPBACK } from "../../tools/serve/network.js";

const PATIENCE = 90_000;

/** Tries until the answer is truthy. */
async function eventually(attempt) {
  const end = Date.now() + PATIENCE;
  for (;;) {
    const [{ value, reason }] = await Promise.allSettled([attempt()]);
    if (value) {
      return value;
    }
    if (Date.now() > end) {
      throw reason ?? new Error(`it never came true: ${attempt}`);
    }
    await pause(200);
  }
}

/** `env` can hold JavaScriptCore's options. */
export async function launchWebKit(env = {}) {
  const port = await getPort({ host: LOOPBACK });
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1366x900x24", webKitDriverPath, `--host=${LOOPBACK}`, `--port=${port}`],
    {
      env: { ...process.env, LANG: "en_US.UTF-8", ...env },
      stdio: "ignore",
      // Its own process group lets the screen, the driver and the browser end together.
      detached: true,
    },
  );

  async function send(path, body, method = "POST") {
    const response = await fetch(`http://${LOOPBACK}:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    }
    return value;
  }

  const stop = () => process.kill(-driver.pid);
  const start = async () => {
    await eventually(() => send("/status", undefined, "GET"));
    return send("/session", { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE } } } });
  };
  const { sessionId } = await start().catch((error) => {
    stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 1300, height: 850 });

  /** Runs a function in the page, with the page's board and the arguments. */
  const read = (reader, ...args) =>
    send(`${session}/execute/sync`, {
      script: `return (${reader})(document.querySelector("tengen-board"), ...arguments)`,
      args,
    });
  const until = (condition, ...args) => eventually(() => read(condition, ...args));

  /** Clicks the middle of the rectangle that the function finds. */
  async function click(find, ...args) {
    const { x, y, width, height } = await until(find, ...args);
    const actions = [
      { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  return {
    read,
    until,
    async open(url) {
      await send(`${session}/url`, { url });
      await until((board) => board.game !== undefined);
    },
    async play(points) {
      for (const point of points.split(" ")) {
        await click((board, name) => board.rectOf(name).toJSON(), point);
      }
    },
    press: (label) =>
      click((board, text) => {
        const buttons = [document, board.shadowRoot].flatMap((root) => [
          ...root.querySelectorAll("button"),
        ]);
        const isIt = (each) => (each.ariaLabel ?? each.textContent) === text && !each.ariaDisabled;
        return buttons.find(isIt)?.getBoundingClientRect().toJSON();
      }, label),
    async close() {
      await send(session, undefined, "DELETE").finally(stop);
    },
  };
}
