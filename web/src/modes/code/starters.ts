import type { TracedLanguage } from "../../runner/tracer.js";

/** Each moves the largest disk at once, so that a first Run shows what is in its way. */
const STARTERS: Record<TracedLanguage, string> = {
  python: `def hanoi(n, source, target, spare):
    print(f"Disk {n}: {source} -> {target}")


hanoi(3, "A", "C", "B")
`,
  javascript: `function hanoi(n, from, to, spare) {
  console.log(\`Disk \${n}: \${from} -> \${to}\`);
}

hanoi(3, "A", "C", "B");
`,
};

/** The text that the attributes give, as a textarea would hold it, or else the starter. */
export const firstSource = ({ source }: { source?: string }, language: TracedLanguage): string =>
  source?.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") ?? STARTERS[language];
