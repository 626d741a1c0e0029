// Write mode: the timeline is the run of the learner's own recursion.
import type { Cursor, Review } from "../engine/recursion.js";
import { after, type Frame, frameAt, type Timeline } from "../timeline/timeline.js";
import { BLANK } from "./draft.js";
import type { Actor } from "./events.js";
import { type Audience, type News, Session } from "./session.js";

export interface Trial {
  review: Review;
  timeline: Timeline;
}

export class Exercise extends Session {
  override readonly mode = "write";
  /** The verdict on the draft, once it has been run. */
  review?: Review;
  /** Whether it was asked to run with blanks left. */
  lacksChoices = false;

  constructor(
    /** The task's tower, with no moves. */
    private readonly untouched: Timeline,
    public draft: string,
    private readonly tryOut: (attempt: string) => Trial | undefined,
    audience: Audience,
  ) {
    super(untouched, audience);
    this.#show(tryOut(draft));
  }

  override get assisted(): boolean {
    return false;
  }

  protected override get opening(): Cursor {
    return this.timeline.end;
  }

  override get state(): Record<string, string> {
    return { attempt: this.draft, ...super.state };
  }

  edit(draft: string): void {
    this.draft = draft;
    this.lacksChoices &&= draft.includes(BLANK);
    this.#show(undefined);
    this.reset("user");
  }

  /** Gives the verdict at once, and then plays up to the point that it is about. */
  run(by: Actor): void {
    this.#show(this.tryOut(this.draft));
    const { review } = this;
    this.lacksChoices = !review;
    if (!review) {
      this.changed(by);
      return;
    }
    const { blame, disks } = review;
    const { position, step } = frameAt(this.timeline, this.timeline.end);
    const outcome = { position, step: String(step) };
    const news: News = blame
      ? ["hanoi-problem", { ...outcome, problem: { code: blame.reason, disks, line: blame.line } }]
      : ["hanoi-solved", outcome];
    super.play(by);
    this.changed(by, news);
  }

  override play(by: Actor): void {
    if (this.review) super.play(by);
    else this.run(by);
  }

  /** Success and failure are told by `run`, and not again on each replay. */
  protected override arrival(before: Frame): News[] {
    return super.arrival(before).slice(0, 1);
  }

  #show(trial: Trial | undefined): void {
    this.review = trial?.review;
    this.timeline = trial?.timeline ?? this.untouched;
    this.best = this.puzzle.solution();
    this.settle(after(0n), 0);
  }
}
