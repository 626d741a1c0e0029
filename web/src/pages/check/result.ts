// Shows a checked text: the verdict, the lines and the board, which follow each other.
import { DEFAULT_MAX_BYTES } from "../../api/check.js";
import type { Report } from "../../engine/report.js";
import { sayOfCheck } from "../../i18n/checking.js";
import { hints, readingNotes, type Setting, verdictText } from "../../i18n/report.js";
import { html } from "../../ui/dom.js";
import { currentTower, find, replaceTower } from "../dom.js";
import { Listing } from "./listing.js";
import type { Checked } from "./reading.js";
import { Replay } from "./replay.js";

const SETTING: Setting = {
  option: (name) =>
    sayOfCheck(name === "max-bytes" ? "limit-elsewhere" : "field", {
      name: name[0].toUpperCase() + name.slice(1),
    }),
  maxBytes: DEFAULT_MAX_BYTES,
};

/** What holds the board's place, as in check.html. */
const IDLE_BOARD = { mode: "watch", disks: "3" };

let replay: Replay | undefined;

/** The step that the listing already shows a line for. */
let listedStep = 0;

const stepOfBoard = (): number => Number(currentTower().state.step ?? 0);

const listing = new Listing((line) => {
  if (!replay) return;
  currentTower().pause();
  listedStep = Math.min(replay.stepAt(line), replay.lastStep);
  currentTower().seek(listedStep);
});

addEventListener("hanoi-change", () => {
  if (!replay || stepOfBoard() === listedStep) return;
  listedStep = stepOfBoard();
  listing.select(replay.lineAt(listedStep));
});

/** Puts a message in the verdict's place, and takes the last result away. */
export function showMessage(message: string, detail = "", verdict?: Report["verdict"]): void {
  replay = undefined;
  find("main").dataset.verdict = verdict ?? "";
  find("#verdict").textContent = message;
  find("#hints").textContent = detail;
  find("#notes").replaceChildren();
  if (!find("#replay").inert) replaceTower(IDLE_BOARD);
  find("#replay").inert = true;
  find("#pager").hidden = true;
}

function guiltyLine(report: Report): number | undefined {
  if (report.verdict === "unreadable") return report.problem.line;
  return (report.problem ?? report.wasted ?? report.warnings[0])?.line;
}

export function showResult(checked: Checked): void {
  const { report, text } = checked;
  showMessage(verdictText(report, SETTING), hints(report).join(" "), report.verdict);
  const notes = readingNotes(report);
  if (report.verdict !== "unreadable" && report.disks > 0) {
    replay = new Replay(report, checked);
    listedStep = replay.step;
    find("#replay").inert = false;
    replaceTower(replay.attributes);
    if (report.smallestDisk === 0) notes.push(sayOfCheck("board-from-one"));
    if (replay.isPartial) notes.push(sayOfCheck("board-partial"));
  }
  find("#notes").replaceChildren(...notes.map((note) => html("li", {}, note)));

  const guilty = guiltyLine(report);
  const isSkipped = (line: number): boolean => report.skipped.some((each) => each.line === line);
  listing.show(text, { guilty, isSkipped }, guilty ?? replay?.lineAt(replay.step) ?? 1);
}
