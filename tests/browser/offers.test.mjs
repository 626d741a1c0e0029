// What index.html suggests: the lesson at first, and a next step after each success.
import assert from "node:assert/strict";
import { inOneBrowser, Key } from "./support/browsers.mjs";
import { JAVASCRIPT, run } from "./support/code.mjs";
import { follow, press, visit } from "./support/tower.mjs";

const INVITATION = "New to recursion? Take the lesson";

const offers = (page) =>
  page.run(() =>
    [...document.querySelectorAll("#offers :is(a, button, p, li)")].map((each) => each.textContent),
  );
const addressIs = (page, hash) =>
  page.until((hash) => location.hash.split("&attempt")[0] === hash, hash);

async function take(page, hash) {
  await page.run(() => document.querySelector("#offers button").focus());
  await page.keys(Key.ENTER);
  await addressIs(page, hash);
}

inOneBrowser("the main page's offers", (it) => {
  it("lead from two disks to three gestures, and on to the function", async (page) => {
    await page.resize(320, 568);
    await page.prefer({ reducedMotion: true });
    await visit(page, "index.html#disks=2");
    assert.deepEqual(await offers(page), [INVITATION]);
    await page.keys(Key.TAB, Key.ENTER, "a");
    assert.deepEqual(await offers(page), []);
    await page.keys("b", "ac", "bc");
    assert.deepEqual(await offers(page), ["Next: 3 disks, carrying 2 as one", INVITATION]);

    await take(page, "#disks=3&carry=2");
    assert.deepEqual(await offers(page), ["Can you do it in three gestures?"]);
    await page.keys("ac", "ab", "cb", "ac", "bbc");
    assert.equal((await offers(page))[0], "Try it in three gestures");
    await take(page, "#disks=3&carry=2");
    await page.keys("aab", "ac", "bbc");
    assert.deepEqual(await offers(page), [
      "Three gestures, three lines of code",
      "A → B hanoi(n - 1, from, spare, to)",
      "A → C move disk n: from → to",
      "B → C hanoi(n - 1, spare, to, from)",
      "Watch it run",
      "Next: 4 disks",
    ]);
    assert.deepEqual(await page.axe(), []);

    await take(page, "#disks=3&mode=watch");
    await page.run(() => tower().seek(7));
    await take(page, "#disks=3&mode=write");
    await follow(page, "disks=3&mode=write&attempt=1m.h1fst.mft.h1stf");
    assert.deepEqual(await offers(page), ["Next: write it in Python"]);
    await follow(page, "");
    assert.deepEqual(await offers(page), [], "whoever has solved it is no newcomer");
  });

  it("wait for the tower to land, but not in a game that opens solved", async (page) => {
    const delay = () =>
      page.run(() => getComputedStyle(document.querySelector("#offers button")).animationDelay);
    await visit(page, "index.html#disks=3&carry=2&moves=AB2+AC");
    await page.run(() => tower().carry("BC", 2));
    await page.find("#offers .gestures");
    assert.equal(await delay(), "1.8s");
    await take(page, "#disks=3&mode=watch");
    await page.driver.navigate().back();
    await page.find("#offers .gestures");
    assert.equal(await delay(), "0s");
  });

  it("name a tower that is not the counter's", async (page) => {
    await visit(page, "index.html#mode=write&disks=3&attempt=1m.h1fts.mft.h1stf");
    await press(page, "Run");
    assert.deepEqual(await offers(page), ["The smallest tower that fails: 2 disks"]);

    await visit(page, "index.html#mode=code&code=javascript&disks=3");
    assert.deepEqual(await offers(page), []);
    await press(page, "Run");
    await press(page, "1 disk: solved");
    assert.deepEqual(await offers(page), ["Tried with 1 disk"]);
    await press(page, "2 disks: fails");
    assert.deepEqual(await offers(page), ["The smallest tower that fails: 2 disks"]);
    assert.deepEqual(await page.axe(), []);
  });

  it("start the writing with a short tower", async (page) => {
    await visit(page, "index.html#disks=5&mode=watch&step=31");
    await take(page, "#disks=3&mode=write");
  });

  it("follow a correct program with the lesson's variation", async (page) => {
    await visit(page, "index.html#mode=code&code=javascript&disks=2");
    await run(page, JAVASCRIPT);
    await page.run(() => tower().seek(3));
    await page.find("#offers [href='tutorial.html#variation']");
  });
});
