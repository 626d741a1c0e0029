// Options as the text of a link, and back.
import { ATTRIBUTES, type Attributes } from "../element/attributes.js";
import { misuse } from "../i18n/misuse.js";
import { inEnglish } from "../i18n/say.js";

/** The attributes that are there, always in the same order. */
export const entriesOf = (attributes: Attributes): [name: string, value: string][] =>
  ATTRIBUTES.flatMap((name) => (attributes[name] === undefined ? [] : [[name, attributes[name]]]));

export const linkText = (attributes: Attributes): string =>
  String(new URLSearchParams(entriesOf(attributes)));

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
      complaint ??= misuse("unknown-option", { value: key, choices: names.join(", ") });
    } else if ((options[name] ?? value) !== value) {
      const other = `${name} "${options[name]}"`;
      complaint ??= inEnglish("contradicts", { option: name, value, other });
    } else {
      options[name] = value;
    }
  }
  return { options, complaint };
}
