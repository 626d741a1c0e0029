// Runs a suite of tests in Chromium, Firefox and WebKit.

import { after, before, describe, it } from "node:test";
import { BROWSERS, missingPrograms } from "./drivers.mjs";
import { Page } from "./page.mjs";

export { Key } from "selenium-webdriver";

const TEST_TIMEOUT_MS = 120_000;

function chosenBrowsers() {
  const known = Object.keys(BROWSERS);
  const names = process.env.HANOI_BROWSERS?.match(/[^,\s]+/g) ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`HANOI_BROWSERS: "${unknown}" is not one of ${known.join(", ")}`);
  return names;
}

/**
 * Calls `define(it)` once for each browser, where `it(title, [options], (page, t) => …)` adds a
 * test. A suite's tests share one session; each starts at the default size and preferences.
 * A browser that is not installed is skipped with a warning, and fails the suite in CI.
 */
export const inEachBrowser = (title, define) => inBrowsers(chosenBrowsers(), title, define);

/** The same, for what does not differ between browsers. */
export const inOneBrowser = (title, define) =>
  inBrowsers(chosenBrowsers().slice(0, 1), title, define);

function inBrowsers(names, title, define) {
  for (const name of names) {
    const missing = missingPrograms(name);
    const absence = missing.length > 0 && `${name} needs ${missing.join(" and ")}`;
    if (absence && !process.env.CI) {
      console.warn(`WARNING: "${title}" was NOT TESTED: ${absence}.`);
      it(`${title} (${name})`, { skip: absence });
    } else if (absence) {
      it(`${title} (${name})`, () => Promise.reject(new Error(`${absence}, and CI requires it`)));
    } else {
      describe(`${title} (${name})`, () => defineSuite(name, define));
    }
  }
}

function defineSuite(name, define) {
  let page;
  before(async () => {
    page = await Page.launch(name);
  });
  after(() => page?.close());
  define((title, ...rest) => {
    const test = rest.pop();
    it(title, { timeout: TEST_TIMEOUT_MS, ...rest[0] }, async (t) => {
      await page.reset();
      await test(page, t);
    });
  });
}
