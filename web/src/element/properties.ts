// Each attribute is mirrored by a property, which is null where the attribute is absent.
import { joinNames } from "../engine/options.js";
import { ATTRIBUTES, type Attribute, isOn } from "./attributes.js";

const NUMERIC = ["disks", "pegs", "frame", "speed", "base"] as const;
type Numeric = (typeof NUMERIC)[number];
type Textual = Exclude<Attribute, Numeric | "autoplay" | "lang">;

export type MirroredAttributes = Record<Textual, string | null> &
  Record<Numeric, number | null> & { autoplay: boolean };

export function mirrorAttributes(prototype: HTMLElement): void {
  for (const name of ATTRIBUTES) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: HTMLElement) {
        const value = this.getAttribute(name);
        if (name === "autoplay") return isOn(value);
        // As on any element, though the usual setter would spell null out.
        if (name === "lang") return value ?? "";
        return value !== null && NUMERIC.includes(name as Numeric) ? Number(value) : value;
      },
      set(this: HTMLElement, value: unknown) {
        const text = Array.isArray(value) && name === "names" ? joinNames(value) : String(value);
        if (name === "controls" && value === false) this.setAttribute(name, "none");
        else if ((value ?? false) === false) this.removeAttribute(name);
        else this.setAttribute(name, value === true ? "" : text);
      },
    });
  }
}
