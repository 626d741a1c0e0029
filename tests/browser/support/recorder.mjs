// The script that runs ahead of every tested page, and notes what would reach its console.

function record() {
  document.currentScript?.remove();
  if (window.recordedErrors) return;
  const errors = [];
  window.recordedErrors = errors;
  addEventListener("error", (event) => errors.push(`uncaught: ${event.message}`));
  addEventListener("unhandledrejection", (event) => errors.push(`rejected: ${event.reason}`));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    // The browser asks for the icon by itself.
    if (blockedURI.endsWith("/favicon.ico")) return;
    errors.push(`blocked by ${effectiveDirective}: ${blockedURI}`);
  });
  for (const level of ["error", "warn"]) {
    const log = console[level];
    console[level] = (...parts) => {
      errors.push(`console.${level}: ${parts.map(String).join(" ")}`);
      log(...parts);
    };
  }
}

export const RECORDER = `(${record})();`;
export const RECORDER_PATH = "/error-recorder.js";

/** `html` with the recorder as its first script: an external one, which `script-src 'self'` allows. */
export function withRecorder(html) {
  const opening = /^\s*(<!doctype[^>]*>\s*)?(<html[^>]*>\s*)?(<head(\s[^>]*)?>)?/i;
  return html.replace(opening, `$&<script src="${RECORDER_PATH}"></script>`);
}
