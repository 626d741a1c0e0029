// Finds the browsers' programs, and runs a WebDriver server so that nothing outlives the tests.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const START_TIMEOUT_MS = 30_000;

// `./run test` puts geckodriver here, because Debian has no package of it.
const CACHE = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
const FOLDERS = [...process.env.PATH.split(delimiter), join(CACHE, "hanoi-tower/geckodriver/bin")];

/** The path of the first of these programs that is installed. */
export function which(...names) {
  return names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);
}

// Leads a process group of its own, and ends that group when its input closes. So the driver, the
// browser and their files go however the test process ends, even by SIGKILL.
const KEEPER = `
  "$@" </dev/null &
  trap '' TERM PIPE
  read -r _
  kill 0
  wait
  rm -rf "$TMPDIR" || { sleep 1; rm -rf "$TMPDIR"; }`;

/**
 * Starts `command(port)` and waits until it answers. It gets a temporary home, so that no setting
 * of the user's reaches the browser; `files` are written there first.
 */
export async function startDriver({ command, env, files = {} }) {
  const home = mkdtempSync(join(tmpdir(), "hanoi-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  const port = await findFreePort("127.0.0.1");
  const folders = { HOME: home, TMPDIR: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  const keeper = spawn("sh", ["-c", KEEPER, "keeper", ...command(port)], {
    detached: true,
    env: { ...process.env, ...folders, ...env },
    stdio: ["pipe", "ignore", "pipe"],
  });
  const exited = once(keeper, "exit");
  let log = "";
  keeper.stderr.on("data", (text) => {
    log = (log + text).slice(-2000);
  });
  const stop = async () => {
    keeper.stdin.end();
    await exited;
    keeper.stderr.destroy();
  };

  const url = `http://127.0.0.1:${port}`;
  for (const end = Date.now() + START_TIMEOUT_MS; Date.now() < end; await sleep(50)) {
    if (await fetch(`${url}/status`).catch(() => false)) return { url, stop };
  }
  await stop();
  throw new Error(`${command(port).join(" ")} did not start:\n${log}`);
}
