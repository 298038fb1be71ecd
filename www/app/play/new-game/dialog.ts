import { html } from "lit-html";
import { asFailure } from "../../../api/errors.ts";
import { coreOf, Game } from "../../../api/game.ts";
import type { Color, RulesName } from "../../../api/types.ts";
import { useOnce } from "../../../api/use-once.ts";
import { button, checkbox, choice, onText, type Piece, when } from "../../../ui/controls.ts";
import { select } from "../../../ui/select.ts";
import { BANDS } from "../../learn/ranks.ts";
import { computerOf, type GameDocument, hasFreeHandicap } from "../../library/document.ts";
import { serverOfSite } from "../../live/server.ts";
import { downloadSgf } from "../../my-games/download.ts";
import type { App } from "../../shell/app.ts";
import { colorField, handicapField, levelField } from "./fields.ts";
import { startWithFriend } from "./friend.ts";
import { type FriendForm, friendFields, seatField } from "./friend-fields.ts";

const USUAL_SIZES = [9, 13, 19];
const CAPTURE_TARGETS = [1, 3, 5];
const MOST_FREE_STONES = 9;
const LINES = Array.from({ length: 25 }, (_, index) => [index + 1, `${index + 1}`] as const);

type Opponent = "computer" | "friend" | "here";

interface Form extends FriendForm {
  width: number;
  height: number;
  hasOtherSize: boolean;
  opponent: Opponent;
  level: number;
  computer: Color;
  handicap: number;
  freeHandicap: boolean;
  rules: RulesName;
  /** After a game for beginners, whose rules would carry over unseen. */
  showsRules: boolean;
  komi: number | undefined;
  captureTarget: number;
  problem: string;
  /** Whether the server has been asked for the game. */
  isMaking: boolean;
}

type Fill = (changes: Partial<Form>) => void;

function mostHandicap({ width, height, freeHandicap }: Form): number {
  const most = useOnce(new Game({ size: [width, height] }), (game) =>
    coreOf(game).maxFixedHandicap(),
  );
  return freeHandicap ? Math.min(MOST_FREE_STONES, width * height - 1) : most;
}

function usualKomi({ rules, handicap }: Form): number {
  return useOnce(new Game({ rules, handicap, freeHandicap: true }), ({ info }) => info.komi ?? 0);
}

function sizeFields(app: App, form: Form, fill: Fill): Piece {
  const say = app.words.records.newGame;
  const sizes = USUAL_SIZES.map((lines) =>
    button(`${lines}×${lines}`, () => fill({ width: lines, height: lines, hasOtherSize: false }), {
      isPressed: !form.hasOtherSize && form.width === lines,
    }),
  );
  const other = button(say.otherSize, () => fill({ hasOtherSize: true }), {
    isPressed: form.hasOtherSize,
  });
  return html`${choice(say.board, [...sizes, other])}
    ${when(
      form.hasOtherSize,
      () => html`<div class="fields">
        ${select(say.width, LINES, form.width, (width) => fill({ width }))}
        ${select(say.height, LINES, form.height, (height) => fill({ height }))}
      </div>`,
    )}`;
}

/** Ranks were measured on 19×19 alone. */
function rankOf(app: App, { width, height, level }: Form): Piece {
  const band = width === 19 && height === 19 ? BANDS[level] : undefined;
  const say = app.words.practice.ladder;
  return band && html`<p class="quiet">${say.rank(level, say.band(band))}</p>`;
}

function playerFields(app: App, form: Form, fill: Fill): Piece {
  const say = app.words.records.newGame;
  const option = (label: string, opponent: Opponent): Piece =>
    button(label, () => fill({ opponent }), { isPressed: form.opponent === opponent });
  const options: Piece[] = [
    option(app.words.friend.opponent, "friend"),
    option(say.computer, "computer"),
    option(app.messages.playPerson, "here"),
  ];
  const handicap = handicapField(app, mostHandicap(form), form.handicap, (stones) =>
    fill({ handicap: stones }),
  );
  const fields = {
    friend: () => html`<div class="fields">${seatField(app, form, fill)}${handicap}</div>
      ${friendFields(app, form, fill)}`,
    computer: () => html`<div class="fields">
      ${levelField(app, form.level, (level) => fill({ level }))}
      ${colorField(app, form.computer, (computer) => fill({ computer }))}
      ${handicap}
    </div>${rankOf(app, form)}`,
    here: () => html`<div class="fields">${handicap}</div><p class="quiet">${say.aboutTwo}</p>`,
  };
  return html`${choice(say.opponent, options)}${fields[form.opponent]()}
    ${when(form.opponent !== "computer" && !serverOfSite(), () => html`<p class="quiet">${app.words.friend.needsServer}</p>`)}`;
}

function ruleFields(app: App, form: Form, fill: Fill): Piece {
  const { newGame: say, rules } = app.words.records;
  const names = Object.entries(rules) as [RulesName, string][];
  const targets = CAPTURE_TARGETS.map((stones) => [stones, `${stones}`] as const);
  const onKomi = onText((text) => fill({ komi: text === "" ? undefined : Number(text) }));
  const komi = html`<label class="field"><span>${say.komi}</span>
    <input type="number" step="0.5" value=${form.komi ?? ""} placeholder=${usualKomi(form)} @input=${onKomi}></label>`;
  const target = select(say.captureTarget, targets, form.captureTarget, (captureTarget) =>
    fill({ captureTarget }),
  );
  return html`<details class="game-rules" ?open=${form.showsRules}>
    <summary>${say.more(rules[form.rules])}</summary>
    <div class="stack">
      <div class="fields">
        ${select(say.rules, names, form.rules, (chosen) => fill({ rules: chosen }))}
        ${form.rules === "capture" ? target : komi}
      </div>
      <p class="quiet">${say.about[form.rules]}</p>
      ${checkbox(say.freeHandicap, form.freeHandicap, () => fill({ freeHandicap: !form.freeHandicap }))}
      ${when(form.opponent === "friend" && serverOfSite(), () => checkbox(app.words.friend.linkEachMove, !form.isLive, () => fill({ isLive: !form.isLive })))}
    </div>
  </details>`;
}

async function start(app: App, form: Form, fill: Fill): Promise<void> {
  const { width, height, rules, handicap, freeHandicap, captureTarget, level, computer } = form;
  const komi = rules === "capture" ? undefined : form.komi;
  const size: [number, number] = [width, height];
  const terms = { size, rules, komi, handicap, freeHandicap, captureTarget };
  try {
    // This also checks the terms of a game that a server is to make.
    const game = new Game(terms);
    if (form.opponent === "friend") {
      game.dispose();
      fill({ isMaking: true });
      fill({ problem: await startWithFriend(app, terms, form), isMaking: false });
    } else {
      app.prefer({ level });
      app.startGame(game, form.opponent === "computer" ? `${level} ${computer}` : undefined);
    }
  } catch (thrown) {
    fill({ problem: app.board.messages.cause(asFailure(thrown, "bad-argument")) });
  }
}

function startButton(app: App, form: Form, fill: Fill): Piece {
  const { friend, records } = app.words;
  const isLive = form.opponent === "friend" && form.isLive;
  const label = form.isMaking ? friend.making : isLive ? friend.getLink : records.newGame.start;
  return button(label, () => start(app, form, fill), {
    isPrimary: true,
    isDisabled: form.isMaking,
  });
}

/** The latest game that was played here. A record that was opened since is not one. */
async function lastPlayed({ library }: App): Promise<GameDocument> {
  const open = await library.get("game");
  const entry =
    open.origin &&
    (await library.games.read((tables) =>
      tables.latest("game", ({ screen, isDraft }) => screen === "play" && !isDraft),
    ));
  return (entry && (await library.games.open(entry))) || open;
}

/** The form opens on the terms of the last game. `wanted` overrides its kind of opponent. */
export async function showNewGame(app: App, wanted?: "friend"): Promise<void> {
  const { game, opponent, link } = await lastPlayed(app);
  const [width, height] = game.size;
  const { rules, handicap, komi } = game.info;
  const usual = opponent ? "computer" : link?.color ? "friend" : "here";
  const form: Form = {
    width,
    height,
    hasOtherSize: width !== height || !USUAL_SIZES.includes(width),
    opponent: wanted ? (serverOfSite() ? wanted : "here") : usual,
    color: "chance",
    name: app.preferences.name,
    isLive: serverOfSite() !== undefined,
    clockChoice: "none",
    clock: undefined,
    hints: false,
    isMaking: false,
    level: app.preferences.level,
    computer: computerOf(opponent) ?? "white",
    handicap,
    freeHandicap: hasFreeHandicap(game),
    rules,
    showsRules: ["capture", "stones", "surround"].includes(rules),
    komi: undefined,
    captureTarget: coreOf(game).view(0, false, "").captureTarget ?? 1,
    problem: "",
  };
  form.handicap = Math.min(handicap, mostHandicap(form));
  if (komi !== null && komi !== usualKomi(form)) {
    Object.assign(form, { komi, showsRules: true });
  }
  const fill: Fill = (changes) => {
    Object.assign(form, { problem: "" }, changes);
    form.handicap = Math.min(form.handicap, mostHandicap(form));
    app.update();
  };
  app.showDialog({
    title: () => app.messages.newGame,
    content() {
      const say = app.words.records.newGame;
      return html`${sizeFields(app, form, fill)}${playerFields(app, form, fill)}${ruleFields(app, form, fill)}
        ${when(form.problem, () => html`<p role="alert">${form.problem}</p>`)}
        ${when(app.library.trouble, () => html`<p role="alert">${say.notKept}</p>${button(app.messages.download, () => downloadSgf(app), { isDisabled: !app.document })}`)}
        ${startButton(app, form, fill)}
        ${when(!app.library.trouble && app.document?.isDraft === false, () => html`<p class="quiet">${say.kept}</p>`)}`;
    },
  });
}
