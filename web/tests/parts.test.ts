// The parts that need no browser.

import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import type { DosFile, Files } from "../src/files.ts";
import { keyFor, readBindings, unreachable } from "../src/input/bindings.ts";
import { Controls } from "../src/input/controls.ts";
import { dosLayout } from "../src/input/layout.ts";
import { linkTo, newCode, parseCode } from "../src/link/code.ts";
import { pack, unpack } from "../src/saves/archive.ts";
import { merge, placeOf } from "../src/saves/placing.ts";
import { SoundQueue, SOURCE_RATE } from "../src/sound/queue.ts";

// Node 18 does not make it global.
if (!("crypto" in globalThis)) Object.assign(globalThis, { crypto: webcrypto });

function file(contents: string | number): DosFile {
  const bytes = typeof contents === "string" ? Buffer.from(contents) : Buffer.alloc(contents);
  return { bytes: Uint8Array.from(bytes), modified: new Date(2001, 1, 3, 4, 5, 6).getTime() };
}

function files(contents: Record<string, string | number>): Files {
  return new Map(Object.entries(contents).map(([path, it]) => [path, file(it)]));
}

/** An archive, changed afterwards as no well-behaved writer would. */
async function forged(contents: Files, change: (bytes: Buffer) => Buffer): Promise<Blob> {
  const bytes = Buffer.from(await (await pack(contents)).arrayBuffer());
  return new Blob([Uint8Array.from(change(bytes))]);
}

test("a room code is read however it was copied", () => {
  const code = newCode();
  assert.match(code, /^(\w{5}-){3}\w{5}$/);
  assert.notEqual(code, newCode());
  const copies = [code.toLowerCase(), ` ${code.replaceAll("-", " ")}\n`, linkTo("/a/#b", code)];
  assert.deepEqual(copies.map(parseCode), [code, code, code]);
  assert.equal(parseCode("oOiIl".repeat(4)), "00111-00111-00111-00111");
});

test("a malformed room code is refused with the cause", () => {
  assert.throws(() => parseCode("ABCDE-FGHJK"), /has 10 letters and digits, and needs 20/);
  assert.throws(() => parseCode("#room="), /has 0 letters/);
  assert.throws(() => parseCode(`${newCode()} > C:`), /none has ">" in it/);
});

test("files get DOS names in the right folder", () => {
  const places = {
    "maze.gdn": "GARDENS/MAZE.GDN",
    "Crème brûlée (1).Map": "GARDENS/CREMEBRU.MAP",
    "old/a&del *.*.rep": "ADEL.REP",
    "庭.gdn": "GARDENS/FILE.GDN",
    "con.rep": "_CON.REP",
    "twoup.ini": "TWOUP.INI",
    "FRUIT.SA~": "FRUIT.SA~",
    "PLAY.BAT": undefined,
    "cwsdpmi.exe": undefined,
    "NUL.SAV": undefined,
    "dosbox-x.conf": undefined,
  };
  for (const [name, place] of Object.entries(places)) assert.equal(placeOf(name), place, name);
});

test("a garden or replay never replaces another, and is not added twice", () => {
  const present = files({ "LONGNAME.REP": "a", "LONGNAM2.REP": "b", "TWOUP.INI": "c" });
  const incoming = ["a", "b", "new"].flatMap((it) => [...files({ "LONGNAME.REP": it })]);
  assert.deepEqual(merge(present, [...incoming, ["TWOUP.INI", file("d")]]), {
    files: files({ "LONGNAM3.REP": "new", "TWOUP.INI": "d" }),
    replaced: ["TWOUP.INI"],
  });
});

test("an export comes back whole, with its dates", async () => {
  const saves = files({ "TWOUP.INI": "a", "GARDENS/A.GDN": "b", "EMPTY.SAV": 0 });
  assert.deepEqual(new Map(await unpack(await pack(saves))), saves);
});

test("a zipped game folder gives its saves and none of its programs", async () => {
  const folder = files({
    "My games/twoup/TWOUP.EXE": 900_000,
    "My games/twoup/play.bat": "FORMAT C:",
    "My games/twoup/twoup.ini": "a",
    "My games/twoup/gardens/a.gdn": "b",
    "My games/.DS_Store": "c",
    "__MACOSX/My games/twoup/._a.gdn": "d",
  });
  const found = new Map(await unpack(await pack(folder)));
  assert.deepEqual(found, files({ "TWOUP.INI": "a", "GARDENS/A.GDN": "b" }));
});

test("an archive with a path outside the folder is refused", async () => {
  for (const path of ["../A.SAV", "B/../../A.SAV", "..\\A.SAV", "/A.SAV", "C:A.SAV"]) {
    const blank = "X".repeat(path.length);
    const archive = await forged(files({ "TWOUP.INI": "a", [blank]: "b" }), (bytes) =>
      Buffer.from(bytes.toString("latin1").replaceAll(blank, path), "latin1"),
    );
    await assert.rejects(unpack(archive), { message: `${path} lies outside the game's folder` });
  }
});

test("an archive that is too large in any way is refused", async () => {
  await assert.rejects(unpack(new Blob([new Uint8Array(33 << 20)])), /33 MB; the limit is 32 MB/);
  await assert.rejects(unpack(await pack(files({ "A.GDN": 16385 }))), /A.GDN is 17 KB; the limit/);
  const stating = (size: number): Promise<Blob> =>
    forged(files({ "A.SAV": 100_000 }), (bytes) => {
      bytes.writeUInt32LE(size, 22);
      bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
      return bytes;
    });
  await assert.rejects(unpack(await stating(2 ** 31)), /unpacked, it is 2048 MB/);
  await assert.rejects(unpack(await stating(100)), /A.SAV is damaged/);
  const many = await forged(files({ "A.SAV": 1 }), (bytes) => {
    const [listAt, end] = [bytes.indexOf("PK\x01\x02"), bytes.subarray(-22)];
    const list = Array<Buffer>(2001).fill(bytes.subarray(listAt, -22));
    for (const at of [8, 10]) end.writeUInt16LE(list.length, at);
    end.writeUInt32LE(Buffer.concat(list).length, 12);
    return Buffer.concat([bytes.subarray(0, listAt), ...list, end]);
  });
  await assert.rejects(unpack(many), /over 2000 files/);
});

test("a damaged archive is refused, and never gives wrong contents", async () => {
  const saves = files({ "A.SAV": "Ada and Bo played on until it was dark." });
  await assert.rejects(unpack(new Blob(["hello"])), /damaged or not a ZIP/);
  await assert.rejects(unpack(await forged(saves, (it) => it.subarray(0, -30))), /damaged/);
  await assert.rejects(unpack(await pack(files({ "A.TXT": "a" }))), /holds no saves/);
  for (let at = 35; at < 70; at++) {
    const archive = await forged(saves, (it) => it.fill(it.readUInt8(at) ^ 4, at, at + 1));
    await assert.rejects(unpack(archive), /A.SAV is damaged/);
  }
});

test("no default needs a key that the browser keeps, and a binding that does is named", () => {
  assert.deepEqual(unreachable(readBindings(undefined)), []);
  assert.equal(keyFor(readBindings(undefined), 1, "a")?.code, "Enter");
  const taken = readBindings(file("[ Controls ]\rPLAYER2_A : enter ; mine"));
  assert.deepEqual(
    [keyFor(taken, 1, "a")?.code, keyFor(taken, 2, "a")?.code],
    ["Numpad0", "Enter"],
  );
  const fromDos = readBindings(file('[controls]\nplayer1_up = Tab\nplayer2_a = "L Ctrl"'));
  assert.deepEqual(unreachable(fromDos), ["player 1's up", "player 2's A"]);
});

test("a keyboard is known by its keys, and an unknown one is taken for a US one", () => {
  const keyboards = [{ KeyQ: "a" }, { KeyY: "z", Minus: "ß", Semicolon: "ö" }, { KeyQ: "й" }, {}];
  const names = keyboards.map((keys) => dosLayout(new Map(Object.entries(keys))));
  assert.deepEqual(names, ["fr", "gr", "none", "none"]);
});

test("a key is down while any device holds it, and pads follow the player's bindings", () => {
  const strokes: number[] = [];
  const controls = new Controls();
  controls.bindings = readBindings(file("[controls]\nplayer2_up = I"));
  const ignore = (): void => undefined;
  controls.connect({
    sendKeyEvent: (key, isDown) => strokes.push(isDown ? key : -key),
    sendMouseMotion: ignore,
    sendMouseButton: ignore,
  });
  const key = keyFor(controls.bindings, 2, "up");
  assert.equal(key?.code, "KeyI");
  controls.holdButtons("pad", 2, ["up"]);
  controls.hold("keyboard", [key]);
  controls.holdButtons("pad", 2, []);
  assert.deepEqual(strokes, [key.number]);
  controls.releaseAll();
  assert.deepEqual(strokes, [key.number, -key.number]);
});

test("sound is unbroken through uneven bursts and a drifting clock", () => {
  for (const speed of [0.997, 1, 1.003]) {
    const [queue, output] = [new SoundQueue(48000), new Float32Array(128)];
    let [made, last, largestStep, gaps] = [0, 0, 0, 0];
    for (let block = 0; block < (30 * 48000) / 128; block++) {
      // Every seventh burst is 25 ms late.
      const lateness = (made / 512) % 7 === 6 ? 0.025 : 0;
      while (made < ((block * 128) / 48000 - lateness) * SOURCE_RATE * speed) {
        queue.push(Float32Array.from({ length: 512 }, () => Math.sin(made++ / 100)));
      }
      gaps += Number(queue.fill(output));
      for (const sample of output) {
        largestStep = Math.max(largestStep, Math.abs(sample - last));
        last = sample;
      }
    }
    assert.equal(gaps, 0, `at speed ${speed}`);
    assert.ok(largestStep > 0.009 && largestStep < 0.01, `a step of ${largestStep} at ${speed}`);
  }
});
