// embed.html: the element alone, for an iframe. It fits the frame, and tells its parent what happens.
import { currentTower, find, replaceTower, showNotice } from "../dom.js";
import { showLanguage } from "../language.js";
import { readAddress } from "../link.js";
import { naturalHeight } from "../natural-height.js";
import { showTheme } from "../theme.js";

// Any page may embed this, and nothing that it posts is private.
const post = (type: string, detail: unknown): void =>
  parent.postMessage({ source: "hanoi", type, detail }, "*");

let postedWidth = -1;

/** The natural height follows the width alone, so a parent that takes it up starts no loop. */
function postHeight(): void {
  const tower = currentTower();
  const around = find("main").offsetHeight - tower.offsetHeight;
  postedWidth = innerWidth;
  post("hanoi-height", { height: naturalHeight(tower) + around });
}

function followAddress(): void {
  const { options, complaint } = readAddress();
  const { theme, ...attributes } = options;
  showTheme(theme);
  showLanguage(attributes.lang ?? "en");
  replaceTower(attributes).ready.then(postHeight, postHeight);
  showNotice(complaint);
}

for (const type of ["hanoi-move", "hanoi-problem", "hanoi-solved", "hanoi-answer"] as const) {
  addEventListener(type, ({ detail }) => post(type, detail));
}
addEventListener("hashchange", followAddress);
addEventListener("page-language", postHeight);
addEventListener("resize", () => innerWidth !== postedWidth && postHeight());
followAddress();
