import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { KEYS } from "../src/input/keys.ts";
import { RELEASE, released } from "../tools/places.ts";
import { runInDosboxX } from "./support/dosbox.ts";
import { lawn } from "./support/lawn.ts";
import { visit } from "./support/site.ts";
import { until, type Visitor } from "./support/visitor.ts";

/** A busy machine can make it say no wrongly, so wait for its answer and never assert it. */
async function isMoving(visitor: Visitor): Promise<boolean> {
  const before = await visitor.picture();
  await sleep(1000);
  return before.difference(await visitor.picture()) > 0;
}

test("one click gives the title with music, from under 3 MB; hiding the tab pauses it", async (t) => {
  const sizes: number[] = [];
  const visitor = await visit(t, {
    prepare: async (context) => {
      context.on("response", (it) => sizes.push(Number(it.headers()["content-length"])));
      // Lets the test listen to what goes to the speakers.
      await context.addInitScript(`
        const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (speakers) {
          connect.call(this, (window.ear = this.context.createAnalyser()));
          return connect.call(this, speakers);
        };`);
    },
  });
  const sockets: string[] = [];
  visitor.page.on("websocket", (socket) => sockets.push(socket.url()));
  await visitor.play();
  await visitor.sees("Fruit Popper");
  const loudness = `{ const wave = new Float32Array(2048); ear.getFloatTimeDomainData(wave);
    Math.max(...wave) - Math.min(...wave) }`;
  await until("music", async () => (await visitor.page.evaluate<number>(loudness)) > 0.02);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total > 800_000 && total < 3_000_000, `${total} bytes`);
  assert.deepEqual(sockets, []);
  assert.deepEqual([...(await visitor.stored()).keys()], []);

  await visitor.setHidden(true);
  await until("a pause", async () => !(await isMoving(visitor)));
  await until("silence", () => visitor.page.evaluate<boolean>(`ear.context.state == "suspended"`));
  await visitor.setHidden(false);
  await until("the title to move again", () => isMoving(visitor));

  // The emulator stops at a key number that it does not know.
  const codes = KEYS.filter(({ name }) => !/Enter|Space|Esc|Num 0/.test(name)).map((it) => it.code);
  await visitor.page.evaluate((codes) => {
    for (const code of codes) {
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
    }
  }, codes);
  await until("the title to go on", () => isMoving(visitor));
  assert.equal(await visitor.page.getAttribute("#stage", "data-state"), "on");
});

test("the picture is 4:3 and whole in any window and in full screen", async (t) => {
  const { page } = await visit(t);
  const check = async (width: number, height: number): Promise<number> => {
    const box = await page.locator("#screen").boundingBox();
    assert.ok(box && Math.abs(box.width / box.height - 4 / 3) < 0.01, `not 4:3 at ${width}`);
    assert.ok(box.x >= 0 && box.x + box.width <= width, `too wide at ${width}`);
    assert.ok(box.y >= 0 && box.y + box.height <= height, `too tall at ${height}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    return box.height;
  };
  const windows = [
    [320, 568],
    [390, 844],
    [844, 390],
    [1920, 1080],
    [1000, 600],
  ] as const;
  for (const [width, height] of windows) {
    await page.setViewportSize({ width, height });
    for (let withAndWithoutPad = 0; withAndWithoutPad < 2; withAndWithoutPad++) {
      await page.click("#toggle-pad");
      await check(width, height);
    }
  }
  await page.click("#full-screen");
  await page.waitForSelector("#stage:fullscreen");
  await until("the picture to fill the screen", async () => (await check(1000, 600)) === 600);
});

test("the page offers the release, and the emulator's licence and source", async (t) => {
  const { page } = await visit(t);
  const target = async (name: string): Promise<string> =>
    new URL((await page.getByRole("link", { name }).getAttribute("href")) ?? "", page.url()).href;
  const body = async (name: string): Promise<Buffer> =>
    (await page.request.get(await target(name))).body();
  assert.ok((await body("DOS ZIP")).equals(readFileSync(join(RELEASE, released(".ZIP")))));
  assert.ok((await body("Floppy image")).equals(readFileSync(join(RELEASE, released(".IMG")))));
  assert.match(String(await body("GNU GPL")), /GNU GENERAL PUBLIC LICENSE\s+Version 2/);
  assert.match(String(await body("Other licences")), /^peerjs$/m);
  assert.match(await target("its source"), /js-dos\/emulators/);
});

test("a seeded demo gives DOSBox-X's result line", async (t) => {
  const words = "FRUIT /DEMO /FAST /SEED:7 /GARDEN:LAWN.GDN";
  const garden = { bytes: new TextEncoder().encode(lawn(20)), modified: 0 };
  const expected = await runInDosboxX(words, new Map([["LAWN.GDN", garden]]));
  assert.match(expected, /^fruit result=\S+ ticks=\d+ state=\w{8}$/);
  const visitor = await visit(t, {
    settings: { arguments: words },
    saved: { "LAWN.GDN": lawn(20) },
  });
  await visitor.page.click("#cover");
  assert.equal(await visitor.ending(), expected);
});

test("a failed download and the game's own error are both shown", async (t) => {
  const visitor = await visit(t, {
    settings: { arguments: "/WARP" },
    prepare: (context) => context.route("**/*.wasm.*", (route) => route.fulfill({ status: 404 })),
  });
  await visitor.page.click("#cover");
  assert.match(await visitor.ending(), /wdosbox.wasm.packed could not be loaded \(error 404\)/);
  await visitor.context.unroute("**/*.wasm.*");
  await visitor.page.click("#cover");
  await visitor.reads("/WARP: no such option");
});
