// The options form, and the address, which holds the options and never the text.
import type { CheckOptions, Report } from "../engine/report.js";
import { Address } from "../page/address.js";
import { find } from "../page/dom.js";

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

export function listenToOptions(onChange: () => void): void {
  function followAddress(): void {
    address.abandon();
    const stated = new URLSearchParams(location.hash.slice(1));
    for (const field of fields) {
      const value = stated.get(field.name) ?? "";
      field.value =
        field.name === "rules" ? value.trim().toLowerCase().replace("classic", "") : value;
      if (field.value) reveal(field);
    }
    onChange();
  }

  form.onchange = () => {
    address.update();
    onChange();
  };
  addEventListener("hashchange", followAddress);
  followAddress();
}
