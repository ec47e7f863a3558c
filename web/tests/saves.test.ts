import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pack } from "../src/saves/archive.ts";
import { readArchive } from "../tools/folders.ts";
import { runInDosboxX } from "./support/dosbox.ts";
import { lawn } from "./support/lawn.ts";
import { HOME, OTHER_FOLDER, server, visit } from "./support/site.ts";
import { until, Visitor } from "./support/visitor.ts";

async function zipOf(contents: Record<string, string>): Promise<Uint8Array> {
  const files = Object.entries(contents).map(
    ([path, text]) => [path, { bytes: new TextEncoder().encode(text), modified: 1e12 }] as const,
  );
  return new Uint8Array(await (await pack(new Map(files))).arrayBuffer());
}

async function storedText(visitor: Visitor): Promise<Record<string, string>> {
  return Object.fromEntries([...(await visitor.stored())].map(([path, it]) => [path, String(it)]));
}

test("a name typed on a French keyboard is there after a reload in another folder", async (t) => {
  const french = `if (isSecureContext) navigator.keyboard.getLayoutMap = async () => new Map([["KeyQ", "a"]])`;
  const visitor = await visit(t, { prepare: (context) => context.addInitScript(french) });
  await visitor.play();
  await visitor.choose("Players");
  await visitor.choose("New player");
  await visitor.sees("OK");
  await visitor.type("Shift+KeyW", "KeyE", "KeyL", "KeyD", "KeyQ");
  await visitor.sees("Zelda");
  await visitor.choose("OK");
  await visitor.choose("Done");
  await until("the name to be saved", async () =>
    (await visitor.saved("PLAYERS.SAV")).includes("Zelda"),
  );

  await visitor.page.goto(server.origin + OTHER_FOLDER);
  await visitor.play();
  await visitor.choose("Players");
  await visitor.sees("Zelda");
});

test("DOSBox-X plays an exported replay, and another browser imports it", async (t) => {
  const words = "FRUIT /DEMO /FAST /SEED:3 /GARDEN:GARDENS\\LAWN.GDN /RECORD:KEPT.REP";
  const visitor = await visit(t, { settings: { arguments: words } });
  await visitor.drop("lawn.gdn", lawn(10));
  await visitor.reads("Added GARDENS/LAWN.GDN.");
  await visitor.page.click("#cover");
  const result = await visitor.ending();
  assert.match(result, /^fruit result=/);
  const archive = await visitor.exported();
  assert.equal(await runInDosboxX("/PLAY:KEPT.REP /FAST", await readArchive(archive)), result);

  const other = await visit(t, { settings: { arguments: "/PLAY:KEPT.REP /FAST" } });
  const chooser = other.page.waitForEvent("filechooser");
  await other.press("Saves");
  await other.press("Import");
  const buffer = readFileSync(archive);
  await (await chooser).setFiles({ name: "saves.zip", mimeType: "application/zip", buffer });
  await other.reads(/^Added /);
  assert.deepEqual(await other.stored(), await visitor.stored());
  await other.page.click("#cover");
  assert.equal(await other.ending(), result);
});

test("a garden that is dropped during play is in the game's list", async (t) => {
  const visitor = await visit(t, { settings: { arguments: "FRUIT" } });
  await visitor.play();
  await visitor.sees("Two players");
  await visitor.drop("My first garden.gdn", lawn(60, "Croquet"));
  await visitor.reads("Added GARDENS/MYFIRSTG.GDN.");
  await visitor.choose("Garden");
  await visitor.sees("Rotate");
  // The list is a ring, and ends with the folder's gardens.
  await until("the garden", async () => {
    await visitor.type("ArrowLeft");
    return visitor.shows("Croquet");
  });
});

test("bad files are refused with the cause, as text, and nothing stored changes", async (t) => {
  const saved = { "TWOUP.INI": "[sound]\nmusic = 3", "GARDENS/A.GDN": lawn(10) };
  const visitor = await visit(t, { saved });
  const whole = await zipOf({ "TWOUP.INI": "", "XX/B.SAV": "b" });
  const stray = Buffer.from(
    Buffer.from(whole).toString("latin1").replaceAll("XX/", "../"),
    "latin1",
  );
  const refusals: [string, Uint8Array | string, string][] = [
    ["a.gdn", "#".repeat(20_000), "a.gdn is 20 KB; the limit is 16 KB"],
    ["<img src=x>.exe", "MZ", "the page takes .GDN, .MAP, .REP and .ZIP files"],
    ["empty.rep", "", "it is empty"],
    ["cut.zip", whole.subarray(0, -30), "it is damaged or not a ZIP"],
    ["stray.zip", stray, "../B.SAV lies outside the game's folder"],
  ];
  for (const [name, contents, cause] of refusals) {
    await visitor.drop(name, contents);
    await visitor.reads(`${name} was not added: ${cause}`);
  }
  assert.deepEqual(await storedText(visitor), saved);
});

test("an import asks before it replaces a save, and keeps both of two gardens", async (t) => {
  const saved = { "TWOUP.INI": "; old", "GARDENS/A.GDN": "old" };
  const visitor = await visit(t, { saved });
  const archive = await zipOf({ "TWOUP.INI": "; new", "GARDENS/A.GDN": "new" });
  await visitor.drop("saves.zip", archive);
  await visitor.reads("saves.zip replaces this browser's TWOUP.INI.");
  await visitor.press("Cancel");
  assert.deepEqual(await storedText(visitor), saved);
  await visitor.drop("saves.zip", archive);
  await visitor.press("Import");
  await visitor.reads(/^Added /);
  const both = { "TWOUP.INI": "; new", "GARDENS/A.GDN": "old", "GARDENS/A2.GDN": "new" };
  assert.deepEqual(await storedText(visitor), both);
});

test("a tab never overwrites what another has saved, and can still export its own", async (t) => {
  const visitor = await visit(t, { settings: { arguments: "FRUIT" } });
  await visitor.play();
  const other = new Visitor(await visitor.context.newPage());
  await other.page.goto(HOME);
  await other.drop("saves.zip", await zipOf({ "TWOUP.INI": "; the other tab's" }));
  await other.reads("Added TWOUP.INI.");

  await visitor.choose("Classic");
  await visitor.sees("Pick-ups");
  await visitor.type("Escape");
  await visitor.reads("Another tab has saved TWOUP.INI");
  assert.equal(String(await visitor.saved("TWOUP.INI")), "; the other tab's");
  const own = (await readArchive(await visitor.exported())).get("TWOUP.INI");
  assert.match(new TextDecoder().decode(own?.bytes), /mode = party/i);
});

test("where storage is refused, the page says so and plays on", async (t) => {
  const refuse = `indexedDB.open = () => { throw new DOMException("denied", "SecurityError") }`;
  const visitor = await visit(t, { prepare: (context) => context.addInitScript(refuse) });
  await visitor.drop("lawn.gdn", lawn(10));
  await visitor.reads("This browser refuses storage (denied)");
  await visitor.play();
  await visitor.sees("Fruit Popper");
  assert.ok((await readArchive(await visitor.exported())).has("GARDENS/LAWN.GDN"));
});

test("where storage is full, the page says so, and catches up when there is room", async (t) => {
  const visitor = await visit(t);
  const browser = await visitor.context.newCDPSession(visitor.page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: server.origin, quotaSize: 1 });
  await visitor.drop("first.gdn", lawn(10));
  await visitor.reads("This browser's storage is full");
  await browser.send("Storage.overrideQuotaForOrigin", { origin: server.origin });
  await visitor.drop("second.gdn", lawn(20));
  await visitor.saved("GARDENS/SECOND.GDN");
  assert.equal(String(await visitor.saved("GARDENS/FIRST.GDN")), lawn(10));
});
