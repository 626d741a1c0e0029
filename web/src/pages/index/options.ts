// The form above the board.
import { type Attributes, disksOf } from "../../element/attributes.js";
import { currentTower, find } from "../dom.js";
import { modeOf, withOption, withRandomStart } from "./state.js";

const form = find<HTMLFormElement>("#options");
const field = (name: string): HTMLInputElement => find(`#options [name=${name}]`);
const panelBoxes = [...form.querySelectorAll<HTMLInputElement>("[name=panels]")];

export function showOptions(state: Attributes): void {
  const mode = modeOf(state);
  const plain = (value: string): string => value.trim().toLowerCase().replace("++", "pp");
  field("disks").value = disksOf(state);
  field("pegs").value = plain(state.pegs ?? "3");
  field("rules").value = plain(state.rules ?? "classic");
  field("code").value = plain(state.code ?? "pseudocode");
  field("base").value = plain(state.base ?? "1");
  for (const box of panelBoxes) box.checked = plain(state.panels ?? "").includes(box.value);
  for (const control of form.querySelectorAll<HTMLElement>("[data-modes]")) {
    const isInUse = control.querySelector("input")?.checked && mode !== "write";
    control.hidden = !control.dataset.modes?.includes(mode) && !isInUse;
  }
}

/** `open` starts anew with another state, and `onRestyle` follows a change that keeps progress. */
export function listenToOptions(open: (state: Attributes) => void, onRestyle: () => void): void {
  const change = (name: "disks" | "pegs" | "rules", value: string): void =>
    open(withOption(currentTower().state, name, value));

  const addDisks = (count: number) => (): void => {
    const disks = Math.round(Number(field("disks").value)) || 0;
    const wanted = String(Math.min(Math.max(disks + count, 1), 64));
    if (wanted !== field("disks").value) change("disks", wanted);
  };

  find("#fewer").onclick = addDisks(-1);
  find("#extra").onclick = addDisks(1);
  find("#random").onclick = () => open(withRandomStart(currentTower().state));
  find("#show-more").onclick = ({ target }) => {
    const button = target as HTMLElement;
    button.setAttribute("aria-expanded", String(button.getAttribute("aria-expanded") !== "true"));
  };
  form.onsubmit = (event) => event.preventDefault();
  form.onchange = ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    const tower = currentTower();
    if (name === "disks" || name === "pegs" || name === "rules") return change(name, value);
    if (name === "base") return open({ ...tower.state, base: value, frame: undefined });
    const checked = panelBoxes.filter((box) => box.checked).map((box) => box.value);
    tower.setAttribute(name, name === "panels" ? checked.join(" ") : value);
    onRestyle();
  };
}
