// The options form, and the address, which holds the options and never the text.
import type { CheckOptions, Report } from "../../engine/report.js";
import { inEnglish } from "../../i18n/say.js";
import { Address } from "../address.js";
import { find } from "../dom.js";
import { readLink } from "../link.js";

const form = find<HTMLFormElement>("#options");
const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];
const placeholders = fields.map(({ placeholder }) => placeholder);

const filled = (): [string, string][] =>
  fields.filter(({ value }) => value.trim() !== "").map(({ name, value }) => [name, value]);

const address = new Address(() => String(new URLSearchParams(filled())));

export const statedOptions = (): CheckOptions => Object.fromEntries(filled());

function reveal(field: HTMLElement): void {
  const details = field.closest("details");
  if (details) details.open = true;
}

/** Shows what was assumed in the empty fields, and marks the one that is refused. */
export function showAssumptions(report?: Report, refused?: string): void {
  const judged = report?.verdict === "unreadable" ? undefined : report;
  const assumed: Record<string, string | number | undefined> = {
    disks: judged?.disks,
    from: judged?.from,
    to: judged?.to,
    names: judged?.names.join(),
  };
  for (const [at, field] of fields.entries()) {
    if (placeholders[at]) field.placeholder = String(assumed[field.name] ?? placeholders[at]);
    field.setAttribute("aria-invalid", String(field.name === refused));
    if (field.name === refused) reveal(field);
  }
}

/** Returns a complaint if the field has no such choice. */
function fill(field: HTMLInputElement | HTMLSelectElement, value = ""): string | undefined {
  if (!(field instanceof HTMLSelectElement)) {
    field.value = value;
    return undefined;
  }
  // The first choice is the default, which an address leaves out.
  const choices = [...field.options].map((choice) => choice.value || choice.text.toLowerCase());
  const chosen = value.trim() ? choices.indexOf(value.trim().toLowerCase()) : 0;
  field.selectedIndex = Math.max(chosen, 0);
  if (chosen >= 0) return undefined;
  return inEnglish("not-one-of", { option: field.name, value, choices: choices.join(", ") });
}

/** `complaint` names what was left out of the address's options. */
export function listenToOptions(onChange: (complaint?: string) => void): void {
  function followAddress(): void {
    address.abandon();
    const names = fields.map(({ name }) => name);
    const { options, complaint } = readLink(location.hash.slice(1), names);
    const refusals = fields.map((field) => fill(field, options[field.name]));
    for (const field of fields) if (field.value) reveal(field);
    onChange(complaint ?? refusals.find(Boolean));
  }

  form.onchange = () => {
    address.update();
    onChange();
  };
  addEventListener("hashchange", followAddress);
  followAddress();
}
