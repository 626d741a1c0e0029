// Write mode: the timeline is the run of the learner's own recursion.
import type { Cursor, Review } from "../engine/recursion.js";
import { after, type Frame, type Timeline } from "../timeline/timeline.js";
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
  #isTold = false;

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

  /** Tries the draft afresh. */
  run(by: Actor): void {
    this.review = undefined;
    this.play(by);
  }

  /** Gives the verdict at once, and then plays up to the point that it is about. */
  override play(by: Actor): void {
    if (!this.review) this.#show(this.tryOut(this.draft));
    const { review, timeline } = this;
    this.lacksChoices = !review;
    super.play(by);
    // Autoplay is no one's success or failure.
    if (!review || this.#isTold || by === "solver") return;
    this.#isTold = true;
    const { blame, disks } = review;
    const { step } = timeline.end;
    const outcome = { position: timeline.positionAt(step), step: String(step) };
    const problem = blame && { code: blame.reason, disks, line: blame.line };
    this.changed(
      by,
      problem ? ["hanoi-problem", { ...outcome, problem }] : ["hanoi-solved", outcome],
    );
  }

  /** Success and failure are told by `play`, and not again on each replay. */
  protected override arrival(before: Frame): News[] {
    return super.arrival(before).slice(0, 1);
  }

  #show(trial: Trial | undefined): void {
    this.review = trial?.review;
    this.#isTold = false;
    this.timeline = trial?.timeline ?? this.untouched;
    this.settle(after(0n), 0);
  }
}
