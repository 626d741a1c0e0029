// Translations: in an author's page, in a frame, and on the site.
import assert from "node:assert/strict";
import { inEachBrowser, inOneBrowser, Key } from "./support/browsers.mjs";
import { cutOff } from "./support/layout.mjs";
import { equip, follow, host, mount, peg, press, said, texts, visit } from "./support/tower.mjs";

const statuses = (page) =>
  page.run(() =>
    [...document.querySelectorAll("hanoi-tower")].map(
      ({ shadowRoot }) => shadowRoot.querySelector("[part=status] .remark").textContent,
    ),
  );

/** Where the middle of each of the element's controls is, from the left. */
const placesOf = (page, ...selectors) =>
  page.run((selectors) => selectors.map((each) => $(each).getBoundingClientRect().x), selectors);

inOneBrowser("a language's script", (it) => {
  const figures = ["es-MX", "de", "zh-TW"]
    .map((lang) => `<hanoi-tower lang="${lang}" style="height: 250px"></hanoi-tower>`)
    .join("");

  it("translates the figures of its language, whether it comes first or last", async (page) => {
    const head = '<script src="lang/es.js"></script><script src="lang/zh.js"></script>';
    await host(page, figures, { head });
    const [spanish, german, traditional] = await statuses(page);
    assert.match(spanish, /torre/);
    assert.match(german, /tower/);
    assert.match(traditional, /tower/);

    await page.run(() => import("./lang/de.js").then(() => frames()));
    assert.match((await statuses(page))[1], /Turm/);
    assert.deepEqual(await page.errors(), []);
  });

  it("gives way to an author's own messages", async (page) => {
    await host(page, figures, { head: '<script src="lang/es.js"></script>' });
    await page.run(() => {
      tower().messages = { hint: "Ayuda" };
    });
    assert.equal(await page.run(() => Boolean(control("Ayuda") && control("Deshacer"))), true);
  });
});

inEachBrowser("a page that reads from the right", (it) => {
  const figure = '<hanoi-tower mode="watch" disks="3" panels="code"></hanoi-tower>';
  const body = `<div dir="rtl" lang="ar">${figure}</div>`;
  const directions = (page) =>
    page.run(() =>
      [".remark", ".line code"].map((selector) => getComputedStyle($(selector)).direction),
    );

  it("has each text in its own direction, and the pegs and code from the left", async (page) => {
    await host(page, body);
    assert.deepEqual(await directions(page), ["ltr", "ltr"]);

    await host(page, body, { head: '<script src="lang/ar.js"></script>' });
    assert.match(await said(page), /\p{Script=Arabic}/u);
    assert.deepEqual(await directions(page), ["rtl", "ltr"]);
    const [first, last] = await placesOf(page, ".peg:first-child", ".peg:last-child");
    assert.ok(first < last);
  });
});

inEachBrowser("names that run from the right", (it) => {
  /** For each element that matches, these letters as they stand on the screen, from the left. */
  const orderIn = (page, selector, letters) =>
    page.run(
      (selector, letters) =>
        $$(selector).map((element) => {
          const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
          const found = [];
          for (let node = walker.nextNode(); node; node = walker.nextNode()) {
            for (const { 0: letter, index } of node.data.matchAll(
              new RegExp(`[${letters}]`, "g"),
            )) {
              const range = new Range();
              range.setStart(node, index);
              range.setEnd(node, index + 1);
              found.push([range.getBoundingClientRect().x, letter]);
            }
          }
          return found
            .sort(([one], [other]) => one - other)
            .map(([, letter]) => letter)
            .join("");
        }),
      selector,
      letters,
    );
  const [A, B, C] = "أبج";

  it("keep their places in a call, an arrow, a listing and a sentence", async (page) => {
    const names = `names="${[A, B, C]}" signature="f(n, from=${A}, to=${C}, spare=${B})"`;
    await mount(page, `mode="watch" disks="1" frame="1" panels="code stack tree" ${names}`);
    const order = (selector) => orderIn(page, selector, A + B + C);
    assert.deepEqual(await order(".calls code, .way"), [A + C + B, A + C]);
    assert.deepEqual(await order(".line:first-child, .line:last-child"), [A + C + B, B + C + A]);
    assert.deepEqual(await order(".arguments"), [A + A + C + C + B + B]);

    await mount(page, `pegs="4" names="X,${[A, B, C]}" panels="moves" moves="AB BA"`);
    await page.click(peg("A"));
    assert.deepEqual(await order(".remark"), [A + B + C]);
    await page.run(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await press(page, "Copy");
    assert.match(await page.until(() => window.copied), /^Move disk 1 from "X" to "أ"\.\n/);
  });
});

inOneBrowser("a translation that comes late", (it) => {
  it("reaches the starter and a program's top level, and each starter fails alike", async (page) => {
    await mount(page, 'mode="code" code="javascript"');
    const reports = [];
    for (const lang of ["ar", "zh", "de", "es"]) {
      const [source, report] = await page.run(async (lang) => {
        const made = Object.assign(document.createElement("hanoi-tower"), {
          mode: "code",
          code: "javascript",
          lang,
        });
        tower().replaceWith(made);
        await made.ready;
        await import(`./lang/${lang}.js`);
        return [made.source, await made.run()];
      }, lang);
      assert.doesNotMatch(source, /Disk/);
      reports.push([report.blame.code, report.smallest]);
    }
    assert.deepEqual(reports, Array(4).fill(["illegal-move", 2]));
    await page.run(() => void Object.assign(tower(), { lang: "de" }));
    assert.equal((await texts(page, ".calls code"))[0], "Hauptprogramm");
  });

  it("leaves no Latin word on Arabic badges and blanks", async (page) => {
    await visit(page, "embed.html#lang=ar&mode=write&attempt=1m.h1fst.mft.h1stf&step=1");
    await page.until(() => control("تنفيذ"));
    assert.doesNotMatch(String(await texts(page, ".badge, .line option")), /[a-z]{2}/);
  });
});

async function choose(page, lang) {
  await page.click(`#language option[value="${lang}"]`);
  await page.until((lang) => document.documentElement.lang === lang, lang);
}

/** Follows a link of the header, and gives the page's language and theme. */
async function goTo(page, link, lang) {
  await page.click(`nav a[href*="${link}"]`);
  const path = link === "check" ? "/check.html" : "/index.html";
  await page.until(
    (path, lang) => location.pathname === path && document.documentElement.lang === lang,
    path,
    lang,
  );
  await equip(page);
  return page.run(() => document.documentElement.dataset.theme);
}

// WebKit brings such a page out of its cache, and the others load it again.
inEachBrowser("the site's language", (it) => {
  it("is the reader's choice on a page that Back returns to", async (page) => {
    await visit(page, "index.html#lang=es");
    await goTo(page, "check", "es");
    await choose(page, "de");
    await page.driver.navigate().back();
    await equip(page);
    await page.until(() => document.documentElement.lang === "de" && control("Rückgängig"));
  });
});

inOneBrowser("the site's language", (it) => {
  const shareButton = () => document.getElementById("share").textContent.trim();

  it("is chosen from a menu, and kept on the next page", async (page) => {
    await visit(page, "index.html#disks=3&moves=AC");
    await choose(page, "de");
    await page.until(() => control("Rückgängig"));
    assert.equal(await page.run(shareButton), "Teilen");
    assert.equal(await page.run(() => tower().position), "CAA");

    await page.open("check.html");
    await page.until(() => document.documentElement.lang === "de");
  });

  it("is a link's on every page, with its theme, until the reader chooses", async (page) => {
    await visit(page, "index.html#lang=es&theme=dark");
    assert.equal(await goTo(page, "check", "es"), "dark");
    assert.equal(await goTo(page, "play", "es"), "dark");
    await page.until(() => control("Deshacer"));

    await page.click("#show-more");
    await page.click("[name=theme] [value=light]");
    await page.keys(Key.ESCAPE);
    assert.equal(await goTo(page, "check", "es"), "light");
    await choose(page, "ar");
    assert.equal(await goTo(page, "play", "ar"), "light");
    await page.until(() => control("تراجع"));
    assert.equal(await page.run(() => location.hash), "");

    await visit(page, "index.html#lang=es&theme=dark");
    await page.until(() => control("تراجع"));
    assert.equal(await page.run(() => document.documentElement.dataset.theme), "light");
  });

  it("starts from the browser's own", async (page) => {
    const userAgent = await page.run(() => navigator.userAgent);
    const prefer = (acceptLanguage) =>
      page.cdp("Emulation.setUserAgentOverride", { userAgent, acceptLanguage });
    await prefer("fi,es-AR,en");
    await visit(page, "index.html");
    await prefer("en");
    await page.until(() => control("Deshacer"));
    assert.equal(await page.run(shareButton), "Compartir");
  });

  it("reaches into a frame", async (page) => {
    await visit(page, "embed.html#lang=zh");
    await page.until(() => /\p{Script=Han}/u.test(said()));
  });

  /** The names of the links and tabs that are cut off, or covered by something else. */
  const obscuredTabs = () =>
    [...document.querySelectorAll("nav a"), ...$$("[role=tab]")]
      .filter((tab) => {
        const { left, right, top, height } = tab.getBoundingClientRect();
        const isOnTop = (x) =>
          tab.contains(tab.getRootNode().elementFromPoint(x, top + height / 2));
        return !isOnTop(left + 6) || !isOnTop(right - 6);
      })
      .map((tab) => tab.textContent);

  it("leaves every mode whole in a small window, and accessible", async (page) => {
    const faults = [];
    await visit(page, "index.html");
    for (const size of [
      [360, 640],
      [844, 340],
    ]) {
      await page.resize(...size);
      for (const mode of ["play", "watch", "write", "code"]) {
        await follow(page, `disks=3&mode=${mode}`);
        for (const lang of ["es", "de", "zh", "ar"]) {
          await page.run(async (lang) => {
            const menu = Object.assign(document.getElementById("language"), { value: lang });
            menu.dispatchEvent(new Event("change"));
            do await frames(2);
            while (document.documentElement.lang !== lang);
          }, lang);
          const found = [...(await cutOff(page)), ...(await page.run(obscuredTabs))];
          faults.push(...found.map((fault) => `${mode} in ${lang} at ${size}: ${fault}`));
        }
        if (size[0] === 844) faults.push(...(await page.axe()));
      }
    }
    assert.deepEqual(faults, []);
  });
});
