// Each game with each device. Menus are found by their words, so they may be rearranged.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lawn } from "./support/lawn.ts";
import { holdPad, PAD, plugInPads, tapPad, touching, twoFingerTap } from "./support/pads.ts";
import type { Area, Point } from "./support/picture.ts";
import { visit } from "./support/site.ts";
import { until } from "./support/visitor.ts";

const TABLET = { hasTouch: true, isMobile: true, viewport: { width: 480, height: 720 } };
const MOUSE_FOR_PLAYER_1 = "[controls]\nplayer1_device = Mouse";

test("Fruit Popper takes keys, two gamepads, the screen's pad, clicks and taps", async (t) => {
  const visitor = await visit(t, {
    device: TABLET,
    settings: { arguments: "FRUIT /GARDEN:LAWN.GDN /SEED:1" },
    saved: {
      "LAWN.GDN": lawn(590),
      "TWOUP.INI": `${MOUSE_FOR_PLAYER_1}\n[fruit]\nflies = off\nlocusts = off`,
    },
  });
  const { keyboard } = visitor.page;
  await visitor.play();
  await plugInPads(visitor);
  await visitor.choose("Two players", "tap");
  await until("the clock to run down from 9:50", async () => {
    await touching(visitor, "a", 0.5, () => Promise.resolve());
    const picture = await visitor.picture();
    return [4, 3, 2, 1, 0].some((tens) => picture.find(`9:${tens}`));
  });

  // Both start at the right, in these rows of tiles.
  const start = await visitor.picture();
  const leftEnds = [5, 9].map((row): Area => [16, 16 * row - 16, 32, 16 * row]);
  const areAtLeft = async (...wanted: boolean[]): Promise<boolean> => {
    const picture = await visitor.picture();
    return leftEnds.every((area, seat) => picture.difference(start, area) > 60 === wanted[seat]);
  };
  const waitFor = (...wanted: boolean[]): Promise<boolean> =>
    until(`${wanted.join()} at the left`, () => areAtLeft(...wanted));
  const clock: Area = [140, 180, 180, 200];
  const letASecondPass = async (): Promise<void> => {
    for (let changes = 0; changes < 2; changes++) {
      const before = await visitor.picture();
      await until("the clock", async () => before.difference(await visitor.picture(), clock) > 0);
    }
  };
  // A figure that stopped half inside its area could be counted either way.
  const waitAtWall = (...wanted: boolean[]): Promise<void> =>
    waitFor(...wanted).then(letASecondPass);

  for (const key of ["ArrowLeft", "a"]) await keyboard.down(key);
  await waitAtWall(true, true);
  for (const key of ["ArrowLeft", "a"]) await keyboard.up(key);
  await holdPad(visitor, 2, [], [1, 0.2]);
  await waitFor(true, false);
  await holdPad(visitor, 1, [PAD.right]);
  await waitFor(false, false);
  await holdPad(visitor, 1, []);

  // The window loses the focus, and so never hears this key go up.
  await keyboard.down("ArrowRight");
  await visitor.page.evaluate(() => dispatchEvent(new Event("blur")));
  for (const way of ["click", "tap"] as const) {
    await touching(visitor, "stick", 0.1, () => waitAtWall(true, false));
    await letASecondPass();
    assert.ok(await areAtLeft(true, false), "a key is stuck");
    // For a while after a direction, the game takes a click for a stab.
    await until(`a ${way} to lead player 1 away`, async () => {
      await visitor[way]({ x: 88, y: 72 });
      return areAtLeft(false, false);
    });
  }

  await tapPad(visitor, 2, PAD.start);
  await visitor.sees("Leave the match");
  await visitor.choose("Resume");
  await until("the menu to close", async () => !(await visitor.shows("Leave the match")));
  await letASecondPass();
  await touching(visitor, "esc", 0.5, () => visitor.sees("Leave the match"));
});

test("Grunion takes keys, a gamepad, clicks and taps", async (t) => {
  const visitor = await visit(t, { device: TABLET, settings: { arguments: "GRUNION" } });
  await visitor.play();
  await plugInPads(visitor);
  await visitor.choose("Puzzles");
  await visitor.choose("Architect");
  await visitor.sees("First Stone");
  await visitor.type("Enter");
  await visitor.sees("Puzzle 1");

  // The one pair waits to be dropped. It must lie flat in columns 1 and 2, counting from 0.
  const column = (at: number): Point => ({ x: 120 + 16 * at, y: 100 });
  const waitForPair = (...columns: number[]): Promise<boolean> =>
    until(`the pair over columns ${columns.join()}`, async () => {
      const picture = await visitor.picture();
      const isLit = (at: number): boolean =>
        picture.brightPixels([114 + 16 * at, 8, 126 + 16 * at, 44]) > 30;
      return [0, 1, 2, 3, 4, 5].filter(isLit).join() === columns.join();
    });
  const mistakes = [
    [() => visitor.type("ArrowUp"), () => visitor.type("r")],
    [() => tapPad(visitor, 1, PAD.up), () => tapPad(visitor, 1, PAD.d)],
    [() => visitor.click(column(4)), () => visitor.choose("Reset")],
  ] as const;
  for (const [drop, undo] of mistakes) {
    await waitForPair(3);
    await drop();
    await visitor.sees(": undo");
    await undo();
  }

  await waitForPair(4);
  await visitor.pointAt(column(2));
  await waitForPair(2);
  await twoFingerTap(visitor, column(2));
  await waitForPair(1, 2);
  await visitor.tap(column(2));
  await visitor.sees("With 3 undos");
});

test("Mindless takes keys, a gamepad, clicks and taps", async (t) => {
  const settings = "[mindless]\nplayers = player v player\ntries = 1\nlook_time = 1";
  const visitor = await visit(t, {
    device: TABLET,
    settings: { arguments: "MINDLESS /SEED:1" },
    saved: { "TWOUP.INI": `${MOUSE_FOR_PLAYER_1}\n${settings}` },
  });
  await visitor.play();
  await plugInPads(visitor);
  await visitor.choose("Play", "tap");
  const statusLine: Area = [66, 186, 226, 200];
  await until("the first turn", () => visitor.shows("Player 1", statusLine));

  let tries = 0;
  const nextTile = (): Point => ({ x: 80 + ((++tries * 47) % 160), y: 60 + ((tries * 29) % 90) });
  const turns = {
    "a click": () => visitor.click(nextTile()),
    "a key": () => visitor.type("a", "Space"),
    "a tap": () => visitor.tap(nextTile()),
    "a gamepad": async () => {
      for (const button of [PAD.right, PAD.a]) await tapPad(visitor, 2, button);
    },
  };
  // The game waits for a person for ever, so only their tile can pass the turn to the other.
  for (const [turn, [name, play]] of Object.entries(turns).entries()) {
    await until(`${name} to end the turn`, async () => {
      await play();
      return visitor.shows(`Player ${2 - (turn % 2)}`, statusLine);
    });
  }
});
