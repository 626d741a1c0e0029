// Numbers as a language writes them.

export interface Numbers {
  /** Exact, with digits grouped. */
  exact(count: bigint | number): string;
  /** Exact below a million, and then "1.8×10¹⁹". */
  brief(count: bigint | number): string;
  /** "585 billion years" */
  duration(seconds: bigint): string;
  /** What `exact` wrote, or a reader typed like it, in plain digits. */
  plain(text: string): string;
}

const UNITS = [
  ["year", 31557600],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function numbersIn(lang: string): Numbers {
  const exact = (count: bigint | number): string => count.toLocaleString(lang);
  return {
    exact,
    brief(count) {
      if (count < 1e6) return exact(count);
      const [leading, power] = Number(count).toExponential(1).split("e+");
      const raised = power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
      return `${leading === "1.0" ? "" : `${exact(Number(leading))}×`}10${raised}`;
    },
    duration(seconds) {
      const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? UNITS[3];
      const amount = Math.round(Number(seconds) / size);
      const notation = amount < 1e6 ? "standard" : "compact";
      const long = { unitDisplay: "long", compactDisplay: "long" } as const;
      return amount.toLocaleString(lang, { style: "unit", unit, notation, ...long });
    },
    plain(text) {
      const digits = [..."0123456789"].map((digit) => exact(Number(digit)));
      const separator = [...exact(1e7)].find((sign) => !digits.includes(sign));
      const read = (sign: string): string | number =>
        digits.includes(sign) ? digits.indexOf(sign) : sign === separator ? "" : sign.trim();
      return [...text].map(read).join("");
    },
  };
}
