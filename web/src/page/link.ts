// An element's attributes as the text of a link, and back.
import { ATTRIBUTES, type Attributes } from "../element/attributes.js";
import { misuse } from "../wording/misuse.js";
import { inEnglish } from "../wording/say.js";

export function linkText(attributes: Attributes): string {
  const present = ATTRIBUTES.filter((name) => attributes[name] !== undefined);
  return String(new URLSearchParams(present.map((name) => [name, attributes[name] ?? ""])));
}

/** Whatever is no option is left out, and named in `complaint`. */
export function readLink(text: string): { attributes: Attributes; complaint?: string } {
  const attributes: Attributes = {};
  let complaint: string | undefined;
  for (const [key, value] of new URLSearchParams(text)) {
    const name = ATTRIBUTES.find((each) => each === key.trim().toLowerCase());
    if (!name) {
      complaint ??= misuse("unknown-option", { value: key, choices: ATTRIBUTES.join(", ") });
    } else if ((attributes[name] ?? value) !== value) {
      complaint ??= inEnglish("contradicts", {
        option: name,
        value,
        other: `${name} "${attributes[name]}"`,
      });
    } else {
      attributes[name] = value;
    }
  }
  return { attributes, complaint };
}
