// The element in other people's pages: lifetime, layout and input.
import assert from "node:assert/strict";
import { read } from "../node/support/docs.mjs";
import { inEachBrowser, inOneBrowser, Key } from "./support/browsers.mjs";
import { events, host, mount, peg, position, press, said } from "./support/tower.mjs";

const TOWER = '<hanoi-tower disks="3"></hanoi-tower>';
const GAP = '<div style="height: 3000px"></div>';

/** Counts, in `calls`, the uses of some functions of the platform. */
const counting = (...names) =>
  `<script>calls = 0; ${names
    .map(
      (name) =>
        `{ const real = ${name}; ${name} = function (...all) { calls++; return real.apply(this, all); }; }`,
    )
    .join("")}</script>`;

inEachBrowser("a good guest", (it) => {
  it("shares one wasm instance among twenty independent elements, even if loaded twice", async (page) => {
    await host(page, `<script src="hanoi.js"></script>${TOWER.repeat(20)}`, {
      head: counting("WebAssembly.instantiate"),
    });
    const [instances, positions] = await page.run(() => {
      const towers = [...document.querySelectorAll("hanoi-tower")];
      towers[7].move("AB");
      return [calls, towers.map((each) => each.position)];
    });
    assert.equal(instances, 1);
    assert.deepEqual(positions, Array(20).fill("AAA").with(7, "BAA"));
    assert.deepEqual(await page.errors(), []);
  });

  it("keeps its game when moved, and stops and can be collected when removed", async (page) => {
    await host(page, `${TOWER}<aside></aside>`, { head: counting("requestAnimationFrame") });
    await page.run(() => {
      tower().move("AB");
      document.querySelector("aside").append(tower());
    });
    await page.drag(peg("A"), peg("C"));
    assert.equal(await position(page), "BCA");
    assert.equal((await events(page)).length, 2);
    const requests = await page.run(async () => {
      tower().play();
      window.removed = new WeakRef(tower());
      tower().remove();
      calls = 0;
      await sleep(300);
      return calls;
    });
    assert.equal(requests, 0);
    if (page.name !== "chromium") return;
    await page.run(async () => {
      const fresh = document.body.appendChild(document.createElement("hanoi-tower"));
      await fresh.ready;
      fresh.play();
      await frames();
      window.removed = new WeakRef(fresh);
      fresh.remove();
      await frames();
    });
    await page.cdp("HeapProfiler.collectGarbage");
    assert.equal(await page.run(() => window.removed.deref() === undefined), true);
  });

  it("keeps its style and its game in another document", async (page) => {
    await host(page, `${TOWER}<iframe title="Other" width="600" height="500"></iframe>`);
    const [display, height, position] = await page.run(async () => {
      const moved = tower();
      moved.move("AB");
      document.querySelector("iframe").contentDocument.body.append(moved);
      await frames();
      const board = moved.shadowRoot.querySelector(".board");
      return [getComputedStyle(moved).display, board.offsetHeight, moved.position];
    });
    assert.deepEqual([display, height > 150, position], ["flex", true, "BAA"]);
  });

  it("builds its views when it nears the screen, and answers scripts before that", async (page) => {
    await host(page, `${GAP}<hanoi-tower mode="watch" panels="code stack tree"></hanoi-tower>`);
    const far = await page.run(() => {
      tower().seek(3);
      return [tower().position, $$("button").length, events.length];
    });
    assert.deepEqual(far, ["CCAA", 0, 1]);
    await page.run(() => tower().scrollIntoView());
    await page.until(() => $$(".peg").length === 3 && $$(".node").length === 15);
  });

  it("has the right size when shown after being mounted hidden", async (page) => {
    await host(
      page,
      `<details><summary>More</summary><div style="width: 500px">${TOWER}</div></details>`,
    );
    await page.click("summary");
    await page.until(
      () => $("canvas").width === 500 * devicePixelRatio && String(drawn()) === "3,0,0",
    );
  });

  it("is hit rightly, and stays sharp, inside a scaled and shifted parent", async (page) => {
    for (const scale of [0.5, 1.6]) {
      await host(
        page,
        `<div style="width: 500px; transform-origin: 0 0; transform: translate(200px, 30px) scale(${scale})">${TOWER}</div>`,
      );
      await page.drag(peg("A"), peg("B"));
      await page.drag(peg("A"), peg("C"));
      assert.equal(await position(page), "BCA");
      assert.ok((await page.run(() => $("canvas").width)) >= 500 * scale);
    }
  });

  it("takes no focus or scroll position, and leaves the address and storage alone", async (page) => {
    const head = counting("history.pushState", "history.replaceState", "Storage.prototype.setItem");
    await host(
      page,
      `${GAP}<hanoi-tower mode="watch" panels="code stack tree moves" step="9"></hanoi-tower>`,
      { head },
    );
    const state = await page.run(async () => {
      tower().redo();
      await frames();
      return [document.activeElement.tagName, scrollY, location.hash, calls];
    });
    assert.deepEqual(state, ["BODY", 0, "", 0]);
  });

  it("lets the wheel scroll, and any touch that is not on a movable disk", async (page) => {
    await host(page, TOWER + GAP);
    await page.driver.actions().scroll(600, 200, 0, 60).perform();
    await page.until(() => scrollY > 0);
    if (page.name !== "chromium") return;
    await host(page, TOWER + GAP);
    await page.drag(`${peg("A")} .grip`, peg("B"), { pointer: "touch", via: [{ x: 220, y: 100 }] });
    assert.deepEqual(await page.run(() => [tower().position, scrollY]), ["BAA", 0]);
    await page.drag(peg("A"), peg("C"), { pointer: "touch", via: [peg("B")] });
    assert.equal(await position(page), "BCA");
    await page.drag(peg("C"), { x: 1050, y: 20 }, { pointer: "touch", via: [{ x: 1050, y: 150 }] });
    await page.until(() => scrollY > 0);
    assert.equal(await position(page), "BCA");
  });

  it("keeps typing and arrows from the host while it has focus, and no other key", async (page) => {
    const head = `<script>heard = []; for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, ({ key }) => heard.push(key))</script>`;
    await host(page, TOWER, { head });
    const heard = async (...keys) => {
      await page.run(() => window.heard.splice(0));
      await page.keys(...keys);
      return page.run(() => [...new Set(window.heard)].join(" "));
    };
    assert.equal(await heard("13"), "1 3");
    assert.equal(await position(page), "AAA");
    await page.click(peg("A"));
    await page.run(() => $(".peg").focus());
    assert.equal(await heard("c", "a", Key.ESCAPE, Key.ARROW_RIGHT, Key.SPACE), "");
    assert.equal(await heard("sn/", Key.ESCAPE, Key.PAGE_DOWN), "Escape PageDown");
    assert.equal(await page.run(() => tower().hasAttribute("data-lm-suppress-shortcuts")), true);
  });

  it("draws nothing when idle or off screen, and autoplays once visible", async (page) => {
    const head = counting("CanvasRenderingContext2D.prototype.fill", "requestAnimationFrame");
    await host(
      page,
      `${TOWER}${GAP}<hanoi-tower id="far" mode="watch" autoplay speed="9"></hanoi-tower>`,
      { head },
    );
    const idle = await page.run(async () => {
      await sleep(200);
      calls = 0;
      await sleep(500);
      return [calls, document.getElementById("far").position];
    });
    assert.deepEqual(idle, [0, "AAAA"]);
    await page.run(() => document.getElementById("far").scrollIntoView());
    await page.until(() => document.getElementById("far").position === "CCCC");
  });

  it("does not shift the page when the engine arrives, or as it plays", async (page) => {
    const towers = [
      "",
      'disks="64"',
      'mode="watch" disks="64" rules="adjacent"',
      'mode="write" code="java"',
      'mode="watch" panels="code stack tree moves map" pegs="4"',
      'mode="watch" panels="code stack tree" disks="3"',
    ];
    const measure = `<script>heights = () => [...document.querySelectorAll("hanoi-tower")].map((each) => each.offsetHeight); early = heights()</script>`;
    for (const width of [320, 600, 1280]) {
      await page.resize(width, 800);
      await host(
        page,
        `<script src="hanoi.js"></script>${towers.map((each) => `<hanoi-tower ${each}></hanoi-tower>`).join("")}${measure}`,
      );
      const [early, ready, played] = await page.run(() => {
        const first = heights();
        for (const each of document.querySelectorAll("hanoi-tower")) {
          dispatchEvent(new Event("beforeprint"));
          each.move(each.mode ? "" : "AB");
          each.redo();
          each.shadowRoot.querySelector(".group:nth-child(2) button")?.click();
        }
        return [window.early, first, heights()];
      });
      assert.deepEqual(ready, early, `at ${width} px`);
      assert.deepEqual(played, early, `at ${width} px`);
    }
  });

  it("keeps the reader's place on a page of many figures, whose heights settle", async (page) => {
    const tower = '<hanoi-tower mode="watch" panels="code stack tree"></hanoi-tower>';
    const [above, below] = [40, 3].map((count) => tower.repeat(count));
    await page.resize(390, 800);
    await host(
      page,
      `${above}<h2 id="here">Here</h2>${below}<script src="hanoi.js"></script><script>here.scrollIntoView()</script>`,
    );
    await page.until(() => {
      const towers = [...document.querySelectorAll("hanoi-tower")];
      return new Set(towers.map((each) => each.offsetHeight)).size === 1;
    });
    const top = await page.run(() => document.getElementById("here").getBoundingClientRect().top);
    assert.ok(Math.abs(top) < 2, `the heading is at ${top} px`);
  });

  it("works under a strict policy, and names the directive where wasm is refused", async (page) => {
    const under = (sources) =>
      host(page, TOWER, {
        headers: { "content-security-policy": `default-src 'none'; script-src ${sources}` },
      });
    await under("'self' 'wasm-unsafe-eval'");
    await page.drag(peg("A"), peg("C"));
    await page.until(() => String(drawn()) === "2,0,1");
    assert.deepEqual(await page.errors(), []);
    await under("'self'");
    assert.match(await said(page), /needs 'wasm-unsafe-eval' in script-src/);
    await host(page, TOWER, { head: "<script>delete window.WebAssembly</script>" });
    assert.match(await said(page), /needs WebAssembly, in Safari 16\.4/);
    assert.deepEqual(await page.errors(), []);
  });

  it("has an embed.html that is whole under the manual's policy", async (page) => {
    const policy =
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'";
    await page.host(read("dist/embed.html"), { headers: { "content-security-policy": policy } });
    await page.until(() => document.querySelector("hanoi-tower").position);
    const heading = () => getComputedStyle(document.querySelector("h1")).position;
    assert.equal(await page.run(heading), "absolute");
    assert.deepEqual(await page.errors(), []);
  });
});

inOneBrowser("attributes and properties", (it) => {
  it("refuses one that is past its limit", async (page) => {
    await mount(page, `mode="watch" signature="${" ".repeat(40_000)}x"`);
    assert.equal(await said(page), "signature may have at most 10,000 characters.");
    await mount(page, `pegs="4" disks="40" moves="${"*1 ".repeat(129)}"`);
    assert.match(await said(page), /at most 128 runs of the solver/);
  });

  it("takes what a framework sets for an absent or false property", async (page) => {
    await mount(page, 'disks="2" lang="de" speed="3"');
    const after = await page.run(() => {
      Object.assign(tower(), { lang: undefined, speed: null, controls: false });
      return [tower().position, tower().state, tower().lang];
    });
    assert.deepEqual(after, ["AA", { disks: "2", controls: "none" }, ""]);
  });

  it("judges attributes together, reports a bad one in place, and loses no progress to it", async (page) => {
    await mount(page, 'disks="3" rules="cyclic"');
    await page.run(() => Object.assign(tower(), { pegs: 4, rules: "classic" }).move("AD"));
    await page.run(() => tower().setAttribute("speed", "fast"));
    assert.match(await said(page), /^speed must be a number/);
    const seen = (await events(page)).map(({ type, problem }) => [type, problem?.option]);
    assert.deepEqual(seen, [
      ["hanoi-move", undefined],
      ["hanoi-problem", "speed"],
    ]);
    await page.run(
      () => void Object.assign(tower(), { speed: null, panels: "moves", names: "a,b,c,d" }),
    );
    assert.equal(await position(page), "DAA");
    await press(page, "Undo");
    await page.run(() => tower().setAttribute("disks", 2));
    assert.equal(await page.run(() => $(":focus")?.textContent), "Undo");
  });

  it("takes properties that were set before it was defined", async (page) => {
    const script =
      '<script>Object.assign(document.querySelector("hanoi-tower"), { disks: 2, messages: { hint: "Tipp" } })</script>';
    await host(page, `<hanoi-tower></hanoi-tower>${script}`);
    assert.deepEqual(await page.run(() => [tower().position, Boolean(control("Tipp"))]), [
      "AA",
      true,
    ]);
  });

  it("shows markup in names, signatures and bad values as text", async (page) => {
    await mount(page, 'mode="watch" step="1" panels="code stack tree moves map"');
    const markup = "<img src onerror=throw`ran`>";
    await page.run(
      (markup) =>
        void Object.assign(tower(), {
          names: `${markup},b,c`,
          signature: `<img>(n, from=${markup}, to, spare)`,
        }),
      markup,
    );
    assert.equal(await page.run(() => $(".name").textContent), markup);
    await page.run((markup) => tower().setAttribute("to", `${markup}!`), markup);
    assert.ok((await said(page)).includes(markup));
    assert.equal(await page.run(() => $$("img").length), 0);
  });
});
