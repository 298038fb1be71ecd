// "Give a set": one of the teacher's own, a lesson or part of a practice theme, to all or to some.

import { html } from "lit-html";
import type { ReadonlyGame } from "../../../../api/game.ts";
import { button, choice, type Piece, when } from "../../../../ui/controls.ts";
import type { Dialog } from "../../../../ui/dialog.ts";
import { select } from "../../../../ui/select.ts";
import { lessonShelves } from "../../../learn/course/course.ts";
import { Homework } from "../../../learn/homework/homework.ts";
import { themeShelves } from "../../../learn/practice/problems.ts";
import { GameDocument, type Games } from "../../../library/document.ts";
import { identityOf, setFile, textOfSet } from "../../../sets/file.ts";
import { pagePicture } from "../../../sets/picture.ts";
import type { App } from "../../../shell/app.ts";
import { setFrom } from "../../sets.ts";
import { pupilsByName, type Teacher } from "../teacher.ts";

/** A theme is given so many problems at a time, which fit a sitting and a grid. */
const PORTION = 10;
const KINDS = ["own", "lesson", "theme"] as const;
type Kind = (typeof KINDS)[number];

interface Source {
  title: string;
  /** A set of the library, or loose pages. */
  load(): Promise<GameDocument | ReadonlyGame[] | undefined>;
}

async function sourcesOf(app: App): Promise<Record<Kind, Source[]>> {
  const entries = (await app.library.games.list("teach")).filter(({ isDraft }) => !isDraft);
  const own = entries.map((entry) => ({
    title: entry.name || app.words.sets.untitled,
    load: () => app.library.heldOrStored(entry),
  }));
  return { own, lesson: lessonShelves(app), theme: themeShelves(app) };
}

class Giving implements Dialog {
  #kind: Kind = "own";
  #source: Source | undefined;
  #loaded: GameDocument | ReadonlyGame[] | undefined;
  #first = 0;
  /** None is all. */
  #to: Set<number> | undefined;

  constructor(
    private readonly teacher: Teacher,
    private readonly sources: Record<Kind, Source[]>,
  ) {
    this.#chooseKind(sources.own.length > 0 ? "own" : "lesson");
  }

  title(): string {
    return this.teacher.app.words.classes.solve.give;
  }

  #chooseKind(kind: Kind): void {
    this.#kind = kind;
    void this.#choose(this.sources[kind][0]);
  }

  async #choose(source: Source | undefined): Promise<void> {
    const { app } = this.teacher;
    this.#source = source;
    this.#loaded = undefined;
    this.#first = 0;
    app.update();
    await app.use(Promise.resolve(source?.load()), (loaded) => {
      this.#loaded = this.#source === source ? loaded : this.#loaded;
      app.update();
    });
  }

  get #pages(): readonly ReadonlyGame[] {
    const loaded = this.#loaded ?? [];
    if (loaded instanceof GameDocument) {
      return loaded.games;
    }
    return this.#kind === "theme" ? loaded.slice(this.#first, this.#first + PORTION) : loaded;
  }

  content(): Piece {
    const { app } = this.teacher;
    const say = app.words.classes.solve;
    const kinds = KINDS.filter((kind) => this.sources[kind].length > 0).map((kind) =>
      button(say.kinds[kind], () => this.#chooseKind(kind), { isPressed: kind === this.#kind }),
    );
    const options = this.sources[this.#kind].map((source) => [source, source.title] as const);
    const isReady = this.#pages.length > 0 && this.#to?.size !== 0;
    return html`${choice(say.give, kinds)}
      <div class="fields">${select(say.which, options, this.#source, (source) => this.#choose(source))}${this.#portions()}</div>
      <div class="tiles glimpse">${this.#pages.slice(0, PORTION).map((page) => pagePicture(app, page))}</div>
      ${this.#recipients()}
      ${when(
        this.teacher.view.games.some(({ result }) => !result),
        () => html`<p class="quiet">${say.afterGames}</p>`,
      )}
      ${button(this.#to ? say.giveToSome(this.#to.size) : say.giveToAll, () => this.#give(), { isPrimary: true, isDisabled: !isReady })}`;
  }

  #portionName(first: number): string {
    const count = Array.isArray(this.#loaded) ? this.#loaded.length : 0;
    return `${first + 1}–${Math.min(first + PORTION, count)}`;
  }

  #portions(): Piece {
    const count = Array.isArray(this.#loaded) && this.#kind === "theme" ? this.#loaded.length : 0;
    const firsts = Array.from(
      { length: Math.ceil(count / PORTION) },
      (_, index) => index * PORTION,
    );
    const choose = (first: number): void => {
      this.#first = first;
      this.teacher.app.update();
    };
    const options = firsts.map((first) => [first, this.#portionName(first)] as const);
    return when(count > PORTION, () =>
      select(this.teacher.app.words.classes.solve.portion, options, this.#first, choose),
    );
  }

  #recipients(): Piece {
    const { app } = this.teacher;
    const say = app.words.classes.solve;
    const to = this.#to;
    const change = (next: Set<number> | undefined): void => {
      this.#to = next;
      app.update();
    };
    const toggle = (id: number): void => change(to?.delete(id) ? to : to?.add(id));
    const names = pupilsByName(this.teacher).map(({ id, name }) =>
      button(name, () => toggle(id), { isPressed: to?.has(id), repeats: true }),
    );
    const options = [
      button(say.everyone, () => change(undefined), { isPressed: !to }),
      button(say.some, () => change(to ?? new Set()), { isPressed: Boolean(to) }),
    ];
    return html`${choice(say.everyone, options)}${when(to, () => html`<div class="names">${names}</div>`)}`;
  }

  /** Loose pages are known by their problems, so giving them again keeps the work on them. */
  #text(): { id: string; title: string; sgf: string } {
    const { app } = this.teacher;
    if (this.#loaded instanceof GameDocument) {
      const sgf = setFile(app, this.#loaded, "pupil");
      return { id: this.#loaded.setId ?? "", title: this.#loaded.name, sgf };
    }
    const set = new GameDocument(this.#pages as Games, "teach");
    set.name = [this.#source?.title, this.#kind === "theme" && this.#portionName(this.#first)]
      .filter(Boolean)
      .join(" ");
    const id = identityOf(set.games, "").setId;
    return { id, title: set.name, sgf: textOfSet(set, id, "pupil") };
  }

  async #give(): Promise<void> {
    const { teacher } = this;
    const { id, title, sgf } = this.#text();
    const keys = new Homework(teacher.app, setFrom(sgf, id, title)).keys.flatMap(
      (key) => key?.toString() ?? [],
    );
    teacher.go("solve");
    const isGiven = await teacher.order({
      kind: "give",
      id,
      title,
      sgf,
      keys,
      to: this.#to && [...this.#to],
    });
    if (isGiven) {
      await teacher.release();
    }
  }
}

export async function showGiving(teacher: Teacher): Promise<void> {
  teacher.app.showDialog(new Giving(teacher, await sourcesOf(teacher.app)));
}
