// Play, watch and write, opened from attributes as the element opens them, with no browser.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { seeded } from "./support/random.mjs";
import { importSource } from "./support/source.mjs";

const { Sessions, loadWasm, pegName, readSettings, solverListing, speechOf } = await importSource(
  "element/sessions",
  "element/settings",
  "element/speech",
  "engine/wasm",
  "i18n/sentences",
  "listing/solver-listing",
);
const wasm = await loadWasm();

// No frame ever comes, so playback stands still.
Object.assign(globalThis, { requestAnimationFrame: () => 0, cancelAnimationFrame() {} });

function open(attributes) {
  const { settings, problem } = readSettings(attributes, () => undefined);
  assert.equal(problem, undefined);
  const { mode } = settings;
  const speech = speechOf("en", {}, settings, new Set());
  const listing = mode.listing?.(settings, speech.say) ?? solverListing(settings, speech.say);
  const context = { ...speech, settings, listing, mode, names: [..."ABC"] };
  context.pegName = (peg) => pegName(peg, context.names);
  const events = [];
  const emit = (type, detail) => type !== "hanoi-change" && events.push({ type, ...detail });
  context.session = new Sessions(context, { render() {}, emit }).update(wasm, mode);
  return { session: context.session, events, status: () => mode.status(context) };
}

const play = (session, moves) => {
  for (const [from, to] of moves.split(" ")) session.hand.move({ from, to }, "user");
};

describe("a game", () => {
  it("is won once, by the reader and unaided", () => {
    const { session, events, status } = open({ disks: "2" });
    play(session, "AB AC BC");
    const wins = events.filter(({ type }) => type === "hanoi-solved");
    assert.deepEqual(
      wins.map(({ by, assisted, step }) => [by, assisted, step]),
      [["user", false, "3"]],
    );
    assert.equal(status().tone, "good");
  });

  it("comes back after a reset, with the help that it had", () => {
    const { session } = open({ disks: "3" });
    play(session, "AC AB");
    session.showHint();
    session.reset("user");
    assert.deepEqual([session.frame.position, session.assisted], ["AAA", false]);
    session.step(false, "user");
    assert.deepEqual([session.frame.position, session.assisted], ["CBA", true]);
  });

  it("reopens from its state, whatever was done", () => {
    const random = seeded(11);
    const { session } = open({ disks: "4" });
    const actions = [
      () => session.hand.pick("ABC"[random(3)]),
      () => session.hand.pick("ABC"[random(3)]),
      () => session.hand.pick("ABC"[random(3)]),
      () => session.step(random(2) === 0, "user"),
      () => [session.showHint, session.play, session.reset][random(3)].call(session, "user"),
    ];
    const seen = ({ frame, assisted, timeline }) => [frame.position, assisted, timeline.end.step];
    for (let round = 0; round < 300; round++) {
      actions[random(actions.length)]();
      assert.deepEqual(seen(open({ disks: "4", ...session.state }).session), seen(session));
    }
  });
});

describe("watching", () => {
  const cursor = ({ frame }) => `${frame.step}.${frame.callEvent}`;

  for (const [name, attributes] of Object.entries({
    "the textbook's function": {},
    "a base case of no disks": { base: "0" },
    "cyclic rules": { rules: "cyclic" },
    "four pegs": { pegs: "4" },
  })) {
    it(`steps back through the same frames as forwards, with ${name}`, () => {
      const { session } = open({ mode: "watch", disks: "3", panels: "stack", ...attributes });
      const walk = (forwards) => {
        const cursors = [cursor(session)];
        while (session.click(forwards)) cursors.push(cursor(session));
        return cursors;
      };
      const there = walk(true);
      assert.equal(session.solved, true);
      assert.deepEqual(walk(false), there.toReversed());
    });
  }

  it("counts a prediction as right only at the first try", () => {
    const { session } = open({ mode: "watch", disks: "2", predict: "move" });
    play(session, "AC");
    assert.equal(session.frame.position, "AA");
    play(session, "AB AC");
    session.showAnswer("user");
    assert.deepEqual([session.isOver, session.score], [true, { count: 3, right: 1 }]);
  });
});

describe("filled blanks", () => {
  it("show success at no moment unless they are right", () => {
    const random = seeded(15);
    const pick = (choices) => choices[random(choices.length)];
    const right = "1m.h1fst.mft.h1stf";
    const attempts = [right, "0r.h1fst.mft.h0stf", "1m.h1fts.mft.h0stf"];
    const call = () => `h${pick("0112")}${pick(["fst", "stf", "fts", "tsf"])}`;
    while (attempts.length < 60)
      attempts.push(`${pick(["0r", "1m", "1r"])}.${call()}.m${pick(["ft", "fs"])}.${call()}`);

    for (const attempt of attempts) {
      const { session, events, status } = open({ mode: "write", disks: "3", attempt, step: "0" });
      const tones = new Set();
      session.play("user");
      while (session.click(true)) tones.add(status().tone);
      const isRight = [right, "0r.h1fst.mft.h1stf"].includes(attempt);
      assert.equal(tones.has("good"), isRight, attempt);
      assert.equal(
        events.some(({ type }) => type === "hanoi-solved"),
        isRight,
        attempt,
      );
    }
  });
});
