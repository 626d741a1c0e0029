// Handing text to the reader. Each tells whether it is known to have worked.
import { html } from "./dom.js";

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A sandboxed frame blocks a download without a word, so in a frame it is never known. */
export function downloadText(text: string, fileName: string, type: string): boolean {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return window === top;
}
