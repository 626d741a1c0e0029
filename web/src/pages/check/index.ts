// check.html: takes a text by any route, and checks it again whenever an option changes.

import { sayOfCheck } from "../../i18n/checking.js";
import { find, showNotice } from "../dom.js";
import { EXAMPLES } from "./examples.js";
import { listenToOptions, showAssumptions, statedOptions } from "./options.js";
import { checkFile } from "./reading.js";
import { showMessage, showResult } from "./result.js";

type Stage = "editing" | "checking" | "checked";

/** A longer text would make the editor slow, and a shorter one needs no progress bar. */
const MOST_EDITABLE = 2 ** 18;

const editor = find<HTMLTextAreaElement>("#text");
const picker = find<HTMLInputElement>("#file");
const examples = find<HTMLSelectElement>("#example");
const progress = find<HTMLProgressElement>("progress");
const invitation = [find("#verdict").textContent, find("#hints").textContent] as const;

let source: Blob | undefined;
let running = new AbortController();

/** Focus that a stage's control had goes to the next stage's. */
function enter(stage: Stage): void {
  const hadFocus = document.activeElement?.matches("[data-stages]");
  for (const part of document.querySelectorAll<HTMLElement>("[data-stages]")) {
    part.hidden = part.dataset.stages !== stage;
  }
  const next = { editing: "#text", checking: "#cancel", checked: "#lines" }[stage];
  if (hadFocus) find(next).focus({ preventScroll: true });
}

function edit(message = invitation[0], detail = invitation[1]): void {
  running.abort();
  showMessage(message, detail);
  showAssumptions();
  enter("editing");
}

async function check(file: Blob): Promise<void> {
  source = file;
  running.abort();
  running = new AbortController();
  const { signal } = running;
  if (file.size > MOST_EDITABLE) {
    progress.value = 0;
    showMessage(sayOfCheck("checking"));
    enter("checking");
  }
  try {
    const checked = await checkFile(file, statedOptions(), signal, (share) => {
      progress.value = share;
    });
    enter(checked.text.length > 0 ? "checked" : "editing");
    showResult(checked);
    showAssumptions(checked.report);
  } catch (error) {
    if (signal.aborted) return;
    const { message, problem } = error as Error & { problem?: { option: string } };
    enter("editing");
    showMessage(
      problem ? message : sayOfCheck("cannot-check"),
      problem ? "" : message,
      "unreadable",
    );
    showAssumptions(undefined, problem?.option);
  }
}

function checkText(text: string, example = ""): void {
  examples.value = example;
  editor.value = text.length > MOST_EDITABLE ? "" : text;
  check(new Blob([text]));
}

function checkChosen(file?: File): void {
  if (!file) return;
  examples.value = "";
  editor.value = "";
  check(file);
}

find("#check").onclick = () => checkText(editor.value);
find("#choose").onclick = () => picker.click();
find("#cancel").onclick = () => {
  source = undefined;
  edit(sayOfCheck("cancelled"));
};
find("#edit").onclick = async () => {
  const file = source;
  source = undefined;
  edit();
  // A file in UTF-16 or an old code page would come back spoiled.
  const text = file instanceof File && file.size <= MOST_EDITABLE ? await file.text() : "";
  if (!/[\0\uFFFD]/.test(text)) editor.value ||= text;
};
editor.oninput = () => {
  source = undefined;
};
picker.onchange = () => {
  checkChosen(picker.files?.[0]);
  picker.value = "";
};
examples.onchange = () => {
  if (examples.value) checkText(EXAMPLES[examples.value], examples.value);
};

// A paste is checked at once, unless it is a part of some editing.
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const replacesAll = editor.selectionEnd - editor.selectionStart === editor.value.length;
  if (!text || event.target instanceof HTMLInputElement || !(editor.hidden || replacesAll)) return;
  event.preventDefault();
  checkText(text);
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  checkChosen(event.dataTransfer.files[0]);
});

listenToOptions((complaint) => {
  showNotice(complaint);
  if (source) check(source);
});
