import { type Piece, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import type { Scene, Spot } from "../canvas/scene.ts";
import { reviewWords } from "../causes.ts";
import { buttons, moments } from "./controls.ts";
import { graph } from "./graph.ts";
import { withComingStone } from "./marks.ts";
import { leadSentence, story } from "./story.ts";
import { Topic, type TopicOptions } from "./topic.ts";
import { details, headline, verdictMarks } from "./verdict.ts";

/** What the engine adds to a review's panel and board. Its controller asks it for each piece. */
export class Tutor {
  readonly topic: Topic;

  constructor(
    private readonly board: Board,
    options: TopicOptions = {},
  ) {
    this.topic = new Topic(board, options);
  }

  get isCard(): boolean {
    const { isStory, question, verdict } = this.topic;
    return isStory || question !== undefined || verdict !== undefined;
  }

  headline(): string | undefined {
    const { verdict } = this.topic;
    return verdict && headline(this.board, verdict);
  }

  /** `usual` is what a review without the engine says here. */
  sentence(usual: Part[]): Part[] {
    const { board, topic } = this;
    const { verdict, review } = topic;
    const say = reviewWords(board);
    if (verdict) {
      return [details(board, verdict)];
    }
    if (topic.isStory) {
      return [story(board, review, topic.side)];
    }
    if (topic.hasFailed || topic.question) {
      return [topic.hasFailed ? board.engineFailure : say.weighing];
    }
    if (topic.wantsStory && (review.isTooLong || review.work?.isRunning)) {
      return [review.isTooLong ? say.tooLong : say.working];
    }
    // A count is exact, and Capture Go has no lead in points.
    const { outcome, count, captureTarget } = board.view;
    const lead = outcome || count || captureTarget ? undefined : topic.candidates.lead;
    return [...usual, lead !== undefined && leadSentence(board, lead)];
  }

  marks(): Spot[] {
    const { verdict, candidates } = this.topic;
    if (verdict) {
      return verdictMarks(this.board, verdict);
    }
    return this.isCard || this.board.view.count ? [] : candidates.marks();
  }

  /** Territory would be taken for the area that a card speaks of. */
  shading(): Spot[] | undefined {
    return this.topic.verdict && [];
  }

  restage(scene: Scene): Scene {
    const { mistake } = this.topic;
    return mistake ? withComingStone(scene, mistake) : scene;
  }

  /** None until there is something to draw. */
  graph(): Piece {
    const { board, topic } = this;
    const { leads } = topic.review;
    const mistakes = topic.review.mistakesOf(topic.side);
    const here = Math.min(topic.here, leads.length - 1);
    const seek = (moveNumber: number): void => topic.seek(moveNumber);
    return topic.hasGame && !board.view.captureTarget
      ? graph(board, { leads, here, mistakes, seek })
      : undefined;
  }

  moments(): Piece {
    return moments(this.board, this.topic);
  }

  buttons(): Piece {
    return buttons(this.board, this.topic);
  }

  list(): Piece {
    const { isStory, candidates, mistake } = this.topic;
    return when(!isStory && !this.board.view.count, () => candidates.list(mistake));
  }
}
