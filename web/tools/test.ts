// Runs the tests one file at a time, where possible in a network that has only loopback.
// Arguments pick files: `npm test -- link` runs tests/link.test.ts.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./places.ts";

const ISOLATE = [
  "unshare",
  "-rn",
  "sh",
  "-c",
  'PATH="$PATH:/sbin" ip link set lo up && exec "$@"',
  "sh",
];

function run([program = "", ...words]: string[], stdio: "inherit" | "ignore"): number {
  return spawnSync(program, words, { cwd: WEB, stdio }).status ?? 1;
}

const words = process.argv.slice(2);
const options = words.filter((word) => word.startsWith("-"));
const wanted = words.filter((word) => !word.startsWith("-"));
const files = readdirSync(join(WEB, "tests"))
  .filter((name) => name.endsWith(".test.ts"))
  .filter((name) => wanted.length === 0 || wanted.includes(name.replace(".test.ts", "")));
if (files.length === 0) throw new Error(`no test file is named ${wanted.join(" or ")}`);

const canIsolate = run([...ISOLATE, "true"], "ignore") === 0;
if (!canIsolate) console.log("No network namespace here; the browser still resolves no name.");
const node = [process.execPath, "--import", "tsx", "--test", "--test-reporter=spec"];
const manner = ["--test-concurrency=1", ...options];
const command = [...node, ...manner, ...files.map((name) => `tests/${name}`)];
process.exit(run(canIsolate ? [...ISOLATE, ...command] : command, "inherit"));
