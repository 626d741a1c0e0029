// The timeline is the run of the learner's own recursion.
import type { ProgramReport } from "../../engine/grade.js";
import type { Cursor, Review } from "../../engine/recursion.js";
import type { Actor, PendingEvent, SessionListener } from "../../session/events.js";
import { Session } from "../../session/session.js";
import { after, type Frame, type Timeline } from "../../timeline/timeline.js";
import { BLANK } from "./draft.js";

export interface ReviewedRun {
  review: Review;
  timeline: Timeline;
}

export class Exercise extends Session {
  /** The verdict on the draft, once it has been run. */
  review?: Review;
  /** Whether it was asked to run with blanks left. */
  lacksChoices = false;
  private hasFiredVerdict = false;

  constructor(
    /** The task's tower, with no moves. */
    private readonly untouched: Timeline,
    public draft: string,
    /** Gives nothing for a draft with blanks. */
    private readonly runDraft: (draft: string) => ReviewedRun | undefined,
    listener: SessionListener,
  ) {
    super(untouched, listener);
    this.show(runDraft(draft));
  }

  override get assisted(): boolean {
    return false;
  }

  /** A wrong function may pass through the goal on its way. */
  override get solved(): boolean {
    return super.solved && !this.review?.blame;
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
    this.show(undefined);
    this.reset("user");
  }

  override run(by: Actor): Promise<ProgramReport | null> {
    this.review = undefined;
    return super.run(by);
  }

  /** Gives the verdict at once, and then plays up to the point that it is about. */
  override play(by: Actor): void {
    if (!this.review) this.show(this.runDraft(this.draft));
    const { review, timeline } = this;
    this.lacksChoices = !review;
    super.play(by);
    // Autoplay is no one's success or failure.
    if (!review || this.hasFiredVerdict || by === "solver") return;
    this.hasFiredVerdict = true;
    const { blame, disks } = review;
    const { step } = timeline.end;
    const outcome = { position: timeline.positionAt(step), step: String(step) };
    const problem = blame && { code: blame.reason, disks, line: blame.line };
    this.changed(
      by,
      problem ? ["hanoi-problem", { ...outcome, problem }] : ["hanoi-solved", outcome],
    );
  }

  /** `play` fires success and failure, so that a replay does not fire them again. */
  protected override eventsSince(before: Frame): PendingEvent[] {
    return super.eventsSince(before).filter(([type]) => type === "hanoi-move");
  }

  private show(run: ReviewedRun | undefined): void {
    this.review = run?.review;
    this.hasFiredVerdict = false;
    this.timeline = run?.timeline ?? this.untouched;
    this.setCursor(after(0n), 0);
  }
}
