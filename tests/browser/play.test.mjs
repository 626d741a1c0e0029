import assert from "node:assert/strict";
import { inEachBrowser, inOneBrowser, Key } from "./support/browsers.mjs";
import { equip, events, mount, peg, position, press, said, visit } from "./support/tower.mjs";

const SOLUTION = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];
const tally = (page) => page.run(() => $(".tally").textContent.trim());

inEachBrowser("play", (it) => {
  it("is won by dragging with each kind of pointer, straight from file://", async (page) => {
    for (const pointer of page.pointers) {
      await page.openFile("index.html#disks=3");
      await equip(page);
      for (const [from, to] of SOLUTION)
        await page.drag(`${peg(from)} .grip`, peg(to), { pointer });
      assert.equal(await said(page), "Solved in 7 moves, the fewest possible.", pointer);
      assert.deepEqual((await events(page)).at(-1), {
        type: "hanoi-solved",
        mode: "play",
        by: "user",
        assisted: false,
        position: "CCC",
        step: "7",
        line: null,
        stack: [],
      });
      await page.until(() => String(drawn()) === "0,0,3");
      assert.deepEqual(await page.errors(), []);
    }
  });

  it("moves by tapping source and target", async (page) => {
    for (const pointer of page.pointers) {
      await mount(page, 'disks="3"');
      await page.tap(peg("A"), { pointer });
      assert.equal(await said(page), "Disk 1 is in hand. It can go to B or C.");
      await page.tap(peg("B"), { pointer });
      assert.equal(await position(page), "BAA");
    }
  });

  it("moves by digits, letters, arrows and Enter, and Escape puts back", async (page) => {
    await mount(page, 'disks="3"');
    await page.keys(Key.TAB, "13", "ab", Key.ARROW_RIGHT, Key.ENTER, Key.ARROW_LEFT, Key.SPACE);
    assert.equal(await position(page), "BBA");
    await page.keys("A", Key.ESCAPE);
    assert.equal(await said(page), "Disk 3 is back on A.");
    await page.keys("8", "c");
    assert.equal(await said(page), "There is no disk on C.");
    const labels = await page.run(() => $$(".peg").map((each) => each.getAttribute("aria-label")));
    assert.deepEqual(labels, [
      "Peg A: disk 3",
      "Peg B: disks 1, 2, top first",
      "Peg C, goal: empty",
    ]);
  });

  it("takes a refused disk back, says why, and moves nothing else", async (page) => {
    await mount(page, 'disks="3" moves="AC AB"');
    const height = await page.run(() => tower().offsetHeight);
    await page.drag(peg("A"), peg("C"));
    assert.equal(await said(page), "Disk 3 can't go on disk 1, which is smaller.");
    const [{ type, problem, step }] = await events(page);
    assert.deepEqual(
      [type, problem.code, problem.blocker, step],
      ["hanoi-problem", "larger-on-smaller", 1, "2"],
    );
    assert.equal(await page.run(() => tower().offsetHeight), height);
    await page.drag(peg("C"), { x: 1, y: 800 }, { via: [peg("B")] });
    assert.equal(await position(page), "CBA");
    await page.until(() => String(drawn()) === "1,1,1");
  });

  it("forgives an unsteady tap, and a drag that ends where it began", async (page) => {
    for (const pointer of page.pointers) {
      await mount(page, 'disks="3" moves="AC"');
      const { x, y } = await page.middleOf(`${peg("A")} .grip`);
      await page.drag({ x, y }, { x: x + 1, y }, { pointer, via: [{ x: x + 7, y: y + 3 }] });
      assert.match(await said(page), /^Disk 2 is in hand/, pointer);
      await page.drag(`${peg("C")} .grip`, peg("B"), { pointer });
      assert.equal(await position(page), "BAA", pointer);
      await page.drag({ x, y }, { x: x + 4, y }, { pointer, via: [{ x: x + 60, y }] });
      assert.equal(await said(page), "Disk 2 is back on A.", pointer);
    }
  });
});

inEachBrowser("an unsteady hand", (it) => {
  /** WebKit's driver has no finger, so there the events that iOS sends for such a tap are made up. */
  function imitateCancelledTap({ x, y }, drift) {
    const target = tower().shadowRoot.elementFromPoint(x, y);
    const touch = { bubbles: true, pointerType: "touch", screenX: x, screenY: y };
    for (const type of ["pointerdown", "pointercancel"])
      target.dispatchEvent(new PointerEvent(type, touch));
    const changedTouches = [{ screenX: x, screenY: y + drift }];
    target.dispatchEvent(Object.assign(new Event("touchend", touch), { changedTouches }));
  }

  it("taps with a drift, or beside a resting finger", async (page) => {
    await visit(page, "index.html#disks=3");
    const hasFinger = page.pointers.includes("touch");
    const tap = async (letter, drift, resting) => {
      const { x, y } = await page.middleOf(`${peg(letter)} .name`);
      const via = [{ x, y: y + drift / 2 }];
      if (hasFinger)
        await page.drag({ x, y }, { x, y: y + drift }, { pointer: "touch", via, resting });
      else await page.run(imitateCancelledTap, { x, y }, drift);
    };
    await tap("A", 20);
    await tap("C", -20);
    await page.until(() => tower().position === "CAA");
    await tap("A", 0, { x: 5, y: 500 });
    await tap("B", 2, await page.middleOf(peg("C")));
    await page.until(() => tower().position === "CBA");
    await tap("C", -90);
    assert.equal(await said(page), "Disk 2 moved from A to B.");
  });

  it("drops a disk just past the last peg, or the first", async (page) => {
    for (const pointer of page.pointers) {
      await mount(page, 'disks="3" style="width: 400px; margin-left: 200px"');
      const { y } = await page.middleOf(peg("C"));
      await page.drag(`${peg("A")} .grip`, { x: 640, y }, { pointer, via: [peg("B")] });
      assert.equal(await position(page), "CAA", pointer);
      await page.drag(`${peg("C")} .grip`, { x: 170, y }, { pointer, via: [peg("B")] });
      assert.equal(await position(page), "AAA", pointer);
    }
  });
});

inOneBrowser("a game", (it) => {
  it("undoes, redoes and resets", async (page) => {
    await mount(page, 'disks="3" moves="AB BC"');
    assert.equal(await tally(page), "Moves: 2 Fewest: 7 6 moves to go at best");
    for (const [name, expected] of [
      ["Undo", "BAA"],
      ["Undo", "AAA"],
      ["Redo", "BAA"],
      ["Reset", "AAA"],
      ["Redo", "AAA"],
      ["Undo", "BAA"],
      ["Redo", "CAA"],
    ]) {
      await press(page, name);
      assert.equal(await position(page), expected);
    }
    assert.equal(await page.run(() => tower().getAttribute("moves")), "AB BC");
  });

  it("gives a hint its reason, and remembers the help", async (page) => {
    const hint = async (attributes) => {
      await mount(page, attributes);
      await press(page, "Hint");
      return said(page);
    };
    assert.match(await hint('start="BBA"'), /^Disk 3 must reach C\. The way is free\./);
    assert.match(
      await hint('rules="adjacent" disks="2"'),
      /reach C by way of B\. First, disk 1 has to go to C/,
    );
    assert.equal(
      await hint(""),
      "Disk 4 must reach C. First, disks 1–3 have to gather on B. Make way for disk 2. Move disk 1 from A to B.",
    );
    await page.run(() => tower().move("AB"));
    assert.equal((await events(page))[0].assisted, true);
    assert.equal(await page.run(() => tower().state.moves), "*0 AB");
  });

  it("solves on from the learner's position, and hands back at any move", async (page) => {
    await mount(page, 'disks="5" moves="AB" speed="4"');
    await press(page, "Solve from here");
    await page.until(() => events.length >= 3);
    await press(page, "Pause");
    const { moves, step } = await page.run(() => {
      tower().move(`${tower().position[0]}${tower().position[0] === "A" ? "B" : "A"}`);
      return { moves: tower().state.moves, step: events.at(-1).step };
    });
    assert.match(moves, new RegExp(`^AB \\*${step - 2} ..$`));
    await page.run(() => {
      tower().speed = 1000;
      tower().play();
    });
    await page.until(() => tower().position === "CCCCC");
    const { type, by, assisted } = (await events(page)).at(-1);
    assert.deepEqual([type, by, assisted], ["hanoi-solved", "solver", true]);
  });

  it("puts its task and its rules in words", async (page) => {
    for (const [attributes, expected] of [
      ['start="BCA"', /^Gather the disks on C/],
      ['rules="cyclic"', /one way round: A to B, B to C, C to A\.$/],
      ['rules="adjacent" names="l,m,r"', /never between l and r\.$/],
    ]) {
      await mount(page, attributes);
      assert.match(await said(page), expected);
    }
  });

  it("exports the moves that stand, and none that were undone", async (page) => {
    await mount(page, 'moves="AB AC" step="1" panels="moves"');
    await page.run(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await press(page, "Copy");
    assert.equal(await page.until(() => window.copied), 'Move disk 1 from "A" to "B".\n');
  });

  it("says “at most” where the fewest moves are not proven", async (page) => {
    await mount(page, 'disks="30" pegs="8" moves="AB"');
    assert.match(await tally(page), /Best known: 113 At most 112 moves to go/);
  });

  it("queues methods until it is ready, and refuses bad arguments in words", async (page) => {
    await mount(page);
    const [before, after] = await page.run(async () => {
      const made = document.createElement("hanoi-tower");
      made.disks = 2;
      made.move("ab");
      const early = made.position;
      await made.ready;
      return [early, made.position];
    });
    assert.deepEqual([before, after], [null, "BA"]);
    await page.run(() => {
      for (const move of ["A", "AB AC", "*1", "2:AB"]) tower().move(move);
      tower().seek(1);
    });
    const codes = (await events(page)).map(({ problem }) => problem.code);
    assert.deepEqual(codes, ["bad-move", "bad-move", "bad-move", "covered", "not-in-range"]);
  });
});
