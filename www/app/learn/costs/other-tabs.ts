// Tabs tell each other of a batch of reviews, so that all of them show it and only one works on it.

/** A tab that has said nothing for so long is asleep, or has crashed. */
const SILENCE_MILLISECONDS = 15_000;

export interface Progress {
  startedAt: number;
  /** The games that are done, and the share of the one under way. */
  games: number;
  share: number;
  total: number;
}

type Message = Progress | "ended" | "stop";

interface Listener {
  onNews(): void;
  /** Someone has pressed Stop in another tab. */
  onStop(): void;
}

export class OtherTabs {
  /** Of the batch that one of them is working on. */
  progress: Progress | undefined;
  readonly #channel = new BroadcastChannel("tengen-reviewing");
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly listener: Listener) {
    this.#channel.onmessage = ({ data }) => this.#hear(data);
  }

  tell(message: Message): void {
    this.#channel.postMessage(message);
  }

  #hear(message: Message): void {
    clearTimeout(this.#silence);
    this.progress = typeof message === "string" ? undefined : message;
    if (this.progress) {
      this.#silence = setTimeout(() => this.#hear("ended"), SILENCE_MILLISECONDS);
    }
    if (message === "stop") {
      this.listener.onStop();
    }
    this.listener.onNews();
  }
}
