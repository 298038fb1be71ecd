// A board with its panel and no canvas, in a stand-in for a page.

import { render } from "lit-html";
import { expect, onTestFinished } from "vitest";
import { readGames } from "../../../www/api/records.ts";
import { Board } from "../../../www/element/board.ts";
import { PlayController } from "../../../www/element/modes/play.ts";
import { panel } from "../../../www/element/panel/index.ts";
import { readSettings } from "../../../www/element/settings.ts";
import { boardCatalogue } from "../../../www/messages/board.ts";

await boardCatalogue.load("en");

export class Panel {
  events = [];
  root = document.createElement("div");

  /** `attributes` are the element's. */
  constructor(controllerFor, attributes = {}) {
    const tag = document.createElement("div");
    for (const [name, value] of Object.entries({ lang: "en", ...attributes })) {
      tag.setAttribute(name, value);
    }
    const host = {
      emit: (name) => this.events.push(name),
      collection() {},
      addStyles() {},
      onChange() {},
      render: () => this.#render(),
    };
    this.board = new Board(host, readSettings(tag), controllerFor);
    this.board.setActive(true);
    onTestFinished(() => this.board.setActive(false));
  }

  get game() {
    return this.board.game;
  }

  /** What the board says, with its second line. */
  get sentence() {
    this.#render();
    return this.root.querySelector(".words").textContent.replace(/\s+/g, " ").trim();
  }

  /** Waits until the sentence has this text, or this pattern. */
  says(words) {
    return expect.poll(() => this.sentence).toMatch(words);
  }

  /** Throws where there is none. */
  button(name) {
    this.#render();
    const buttons = [...this.root.querySelectorAll("button")];
    const found = buttons.find(
      (each) => (each.getAttribute("aria-label") ?? each.textContent) === name,
    );
    expect(found, `the button ${name}`).toBeDefined();
    return found;
  }

  /** Waits until the button can be pressed. */
  async ready(name) {
    await expect.poll(() => this.button(name).hasAttribute("aria-disabled")).toBe(false);
  }

  async press(name) {
    await this.ready(name);
    this.button(name).click();
  }

  /** Clicks each of `"E5 D5 pass"`. */
  async play(points) {
    for (const name of points.split(" ")) {
      if (name === "pass") {
        await this.press("Pass");
      } else {
        this.hover(name);
        this.board.controller.click(this.board.core.parsePoint(name));
      }
    }
  }

  hover(name) {
    this.board.pointAt(this.board.core.parsePoint(name), "mouse");
  }

  #render() {
    render(panel(this.board, false), this.root);
  }
}

export function showing(record, controllerFor, attributes) {
  const shown = new Panel(controllerFor, attributes);
  shown.board.show(readGames(record)[0]);
  return shown;
}

export function playing(record, attributes, options) {
  return showing(record, (board) => new PlayController(board, options), attributes);
}
