// Handing something to the reader. Each tells whether it can be taken to have worked.
import { html } from "./dom.js";

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A sandboxed frame, which has no origin, may block a download without a word. */
export function download(content: BlobPart, fileName: string, type: string): boolean {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return window === top || origin !== "null";
}
