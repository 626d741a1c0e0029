// The ways of passing on what is on screen, as text.
import type { Attributes } from "../../element/attributes.js";
import { entriesOf, linkText } from "../link.js";

const escaped = (text: string): string =>
  text.replace(/[&"<>\n]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");

const beside = (file: string): string => new URL(file, location.href).href;

function tag(state: Attributes): string {
  const attributes = entriesOf(state).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<hanoi-tower${attributes.join("")}></hanoi-tower>`;
}

export const link = (state: Attributes): string =>
  `${location.href.split("#")[0]}#${linkText(state)}`;

export const twoLines = (state: Attributes): string =>
  `<script src="${escaped(beside("hanoi.js"))}"></script>\n${tag(state)}`;

export function iframe(state: Attributes, height: number): string {
  const address = escaped(`${beside("embed.html")}#${linkText(state)}`);
  const size = `width="100%" height="${height}" style="border: 0"`;
  return `<iframe src="${address}" title="Towers of Hanoi" ${size} allow="clipboard-write"></iframe>`;
}

export const wholeFile = (state: Attributes, script: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Towers of Hanoi</title>
<style>body { max-width: 75rem; margin: 0 auto; padding: 1rem; font-family: system-ui, sans-serif; }</style>
<main>${tag(state)}</main>
<script>${script}</script>
</html>
`;
