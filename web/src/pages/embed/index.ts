// embed.html: the element alone, for an iframe. It tells its parent what happens.
import { ATTRIBUTES } from "../../element/attributes.js";
import { replaceTower, showNotice } from "../dom.js";
import { readLink } from "../link.js";

// Any page may embed this, and nothing that it posts is private.
const post = (type: string, detail: unknown): void =>
  parent.postMessage({ source: "hanoi", type, detail }, "*");

function followAddress(): void {
  // Course sites add their own parameters to the query, which are no mistake.
  const known: readonly string[] = ATTRIBUTES;
  const query = [...new URLSearchParams(location.search)].filter(([name]) => known.includes(name));
  const text = `${new URLSearchParams(query)}&${location.hash.slice(1)}`;
  const { options, complaint } = readLink(text, ATTRIBUTES);
  replaceTower(options);
  showNotice(complaint);
}

for (const type of ["hanoi-move", "hanoi-problem", "hanoi-solved"] as const) {
  addEventListener(type, ({ detail }) => post(type, detail));
}
addEventListener("hashchange", followAddress);
followAddress();
new ResizeObserver(() => {
  post("hanoi-height", { height: Math.ceil(document.body.getBoundingClientRect().height) });
}).observe(document.body);
