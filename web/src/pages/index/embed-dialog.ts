import { copyText, downloadText } from "../../ui/export.js";
import { currentTower, find } from "../dom.js";
import { iframe, link, twoLines, wholeFile } from "./snippets.js";

/** embed.html's padding, above and below. */
const FRAME_PADDING = 16;

/** A page on file:// cannot fetch hanoi.js, but it can run a script that holds the text of it. */
function loadScriptText(): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = "hanoi-text.js";
    script.onload = () => resolve(script.dataset.text ?? "");
    script.onerror = reject;
    document.head.append(script);
  });
}

export function listenToEmbed(): void {
  const area = (id: string): HTMLTextAreaElement => find(`#${id}`);
  const tell = (text: string): void => find("#embed-status").replaceChildren(text);
  let state = {};

  find("#embed").onclick = () => {
    const tower = currentTower();
    tower.pause();
    state = tower.state;
    area("link").value = link(state);
    area("lines").value = twoLines(state);
    area("frame").value = iframe(state, tower.offsetHeight + FRAME_PADDING);
    area("file").hidden = true;
    find("#embed-local").hidden = !["", "localhost", "127.0.0.1"].includes(location.hostname);
    tell("");
    find<HTMLDialogElement>("dialog").showModal();
  };

  for (const button of document.querySelectorAll<HTMLElement>("[data-copy]")) {
    button.onclick = async () => {
      const source = area(button.dataset.copy ?? "");
      source.select();
      tell(
        (await copyText(source.value))
          ? "Copied."
          : "Copying is blocked here. The text is selected for you.",
      );
    };
  }

  find("#save").onclick = async () => {
    const script = await loadScriptText().catch(() => undefined);
    if (!script) return tell("The file could not be made, because hanoi-text.js did not load.");
    const file = area("file");
    file.value = wholeFile(state, script);
    file.hidden = downloadText(file.value, "hanoi.html", "text/html");
    tell(
      file.hidden
        ? "Saved as hanoi.html."
        : "If nothing was saved, copy this text into a file named hanoi.html.",
    );
  };
}
