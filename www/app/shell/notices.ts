import type { AppMessages } from "../../messages/en/app.ts";

export type NoticeCode = keyof AppMessages["notice"];

export interface Notice {
  /** A function, so that it follows a change of language. */
  sentence(): string;
  /** A button, which also closes the notice. */
  offer?: { label(): string; take(): unknown };
}

/** What is said under these topics is about one game, or about an attempt to open one. */
const GAME_TOPICS = ["link", "open", "other-tab", "caught-up", "review-later"];
/** These ask for a reload, for which an installed app has no button of its own. */
const MENDED_BY_RELOAD = ["part-failed", "storage-silent", "storage-newer"];

/** What the page has to say beside the board, by topic. */
export class Notices {
  readonly shown = new Map<string, Notice>();
  readonly dismissed = new Set<string>();

  constructor(private readonly page: { readonly messages: AppMessages; update(): void }) {}

  /** A storage notice that was closed stays closed, or every move would bring it back. */
  notify(code: NoticeCode): void {
    if (!this.shown.has(code) && !(code.startsWith("storage") && this.dismissed.has(code))) {
      const reload = { label: () => this.page.messages.reload, take: () => location.reload() };
      const offer = MENDED_BY_RELOAD.includes(code) ? reload : undefined;
      this.tell(code, () => this.page.messages.notice[code], offer);
    }
  }

  tell(topic: string, sentence: () => string, offer?: Notice["offer"]): void {
    this.shown.set(topic, { sentence, offer });
    this.page.update();
  }

  /** For when another game is about to take the board. */
  dismissAboutGame(): void {
    for (const topic of GAME_TOPICS) {
      this.dismiss(topic);
    }
  }

  /** For when the user goes elsewhere. Trouble with what is stored, and a live game's call, hold in every screen. */
  dismissPassing(): void {
    for (const topic of [...this.shown.keys()].filter((each) => !/^(storage|live)/.test(each))) {
      this.dismiss(topic);
    }
  }

  dismiss(topic: string): void {
    this.dismissed.add(topic);
    this.shown.delete(topic);
    this.page.update();
  }
}
