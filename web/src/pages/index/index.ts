// index.html: the element, its options, and the address that holds its state.
import { ATTRIBUTES, type Attributes } from "../../element/attributes.js";
import { Address } from "../address.js";
import { currentTower, find, replaceTower, showNotice } from "../dom.js";
import { linkText, readLink } from "../link.js";
import { listenToEmbed } from "./embed-dialog.js";
import { listenToOptions, showOptions } from "./options.js";
import { Modes, modeOf, withoutUsualPanels, withUsualPanels } from "./state.js";

const address = new Address(() => linkText(withoutUsualPanels(currentTower().state)));
const modes = new Modes();
const tabs = [...document.querySelectorAll<HTMLElement>("[data-mode]")];

function show(state: Attributes, complaint?: string): void {
  const complete = withUsualPanels(state);
  replaceTower(complete);
  showOptions(complete);
  showNotice(complaint);
  find("#tip").hidden = modeOf(state) !== "play";
  for (const tab of tabs) {
    if (tab.dataset.mode === modeOf(state)) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
}

/** Back returns to the mode, or the progress, that this leaves. */
function open(state: Attributes): void {
  const left = currentTower().state;
  if (modeOf(left) !== modeOf(state) || left.moves || left.step) address.branch();
  show(state);
  address.update();
}

function followAddress(): void {
  address.abandon();
  const { options, complaint } = readLink(location.hash.slice(1), ATTRIBUTES);
  show(options, complaint);
}

for (const tab of tabs) {
  tab.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { state } = currentTower();
    const mode = tab.dataset.mode ?? "";
    if (mode !== modeOf(state)) open(modes.switch(state, mode));
  };
}

find("#skip").onclick = () =>
  currentTower()
    .shadowRoot?.querySelector<HTMLElement>(":is(button, select):not([tabindex='-1'])")
    ?.focus();

addEventListener("hashchange", followAddress);
addEventListener("hanoi-change", () => address.update());
addEventListener("hanoi-problem", ({ detail: { problem, position } }) => {
  if (position === null && "option" in problem) showNotice("These options make no puzzle.");
});
listenToOptions(open, () => address.update());
listenToEmbed();
followAddress();
