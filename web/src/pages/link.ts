// Options as the text of a link, and back.
import { ATTRIBUTES, type Attributes } from "../element/attributes.js";
import { sayOfEngine, sayOfSite } from "./language.js";
import { isTheme } from "./theme.js";

/** What index.html and embed.html take. */
export const LINK_OPTIONS = [...ATTRIBUTES, "theme"] as const;
export type LinkOptions = Attributes & { theme?: string };

/** The options that are there, always in the same order. */
export const entriesOf = (options: LinkOptions): [name: string, value: string][] =>
  LINK_OPTIONS.flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]]));

export const linkText = (options: LinkOptions): string =>
  String(new URLSearchParams(entriesOf(options)));

/** The options of this page's address, from its query and its fragment. */
export function readAddress(): { options: LinkOptions; complaint?: string } {
  // Course sites add their own parameters to the query, which are no mistake.
  const known: readonly string[] = LINK_OPTIONS;
  const query = [...new URLSearchParams(location.search)].filter(([name]) => known.includes(name));
  const read = readLink(`${new URLSearchParams(query)}&${location.hash.slice(1)}`, LINK_OPTIONS);
  return { ...read, complaint: read.complaint ?? themeComplaint(read.options.theme) };
}

export function themeComplaint(value?: string): string | undefined {
  if (!value || isTheme(value)) return undefined;
  return sayOfEngine("not-one-of", { option: "theme", value, choices: "light, dark" });
}

/** Whatever is not among `names` is left out, and named in `complaint`. */
export function readLink<Name extends string>(
  text: string,
  names: readonly Name[],
): { options: Partial<Record<Name, string>>; complaint?: string } {
  const options: Partial<Record<Name, string>> = {};
  let complaint: string | undefined;
  for (const [key, value] of new URLSearchParams(text)) {
    const name = names.find((each) => each === key.trim().toLowerCase());
    if (!name) {
      complaint ??= sayOfSite("unknown-option", { value: key, choices: names.join(", ") });
    } else if ((options[name] ?? value) !== value) {
      const other = `${name} "${options[name]}"`;
      complaint ??= sayOfEngine("contradicts", { option: name, value, other });
    } else {
      options[name] = value;
    }
  }
  return { options, complaint };
}
