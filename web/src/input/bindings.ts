// The game's key bindings. The emulator has no game port, so pads press these keys.

import type { DosFile } from "../files.ts";
import { keyNamed, plain, type Key } from "./keys.ts";

export const INI = "TWOUP.INI";

export const BUTTONS = ["up", "down", "left", "right", "a", "b", "c", "d"] as const;
export type Button = (typeof BUTTONS)[number] | "esc";
export type Seat = 1 | 2;

/** The game's own, in the order of `BUTTONS`. */
const DEFAULTS = {
  1: [
    "Up, Num 8",
    "Down, Num 2, Num 5",
    "Left, Num 4",
    "Right, Num 6",
    "R Ctrl, Num 0, Num Enter",
    "R Shift, Num .",
    "., Num 7",
    "/, Num 9",
  ],
  2: ["W", "S", "A", "D", "Space", "Q, L Shift", "E", "R"],
};

/** Key names by entry, such as `player1_a`. */
export type Bindings = Map<string, string[]>;

export function readBindings(ini: DosFile | undefined): Bindings {
  const values = new Map<string, string>();
  for (const seat of [1, 2] as const) {
    BUTTONS.forEach((button, at) =>
      values.set(`player${seat}_${button}`, DEFAULTS[seat][at] ?? ""),
    );
  }
  let section = "";
  for (const line of new TextDecoder().decode(ini?.bytes).split(/[\r\n]+/)) {
    const text = line.replace(/;.*|\s#.*/, "").trim();
    section = /^\[(.*)\]/.exec(text)?.[1] ?? section;
    const [, entry = "", value = ""] = /^([^=:]*)[=:]\s*"?(.*?)"?$/.exec(text) ?? [];
    if (plain(section) === "controls" && values.has(plain(entry))) values.set(plain(entry), value);
  }
  return new Map([...values].map(([entry, value]) => [entry, value.split(/\s*,\s*/)]));
}

export function keyFor(bindings: Bindings, seat: Seat, button: Button): Key | undefined {
  if (button === "esc") return keyNamed("Esc");
  const names = bindings.get(`player${seat}_${button}`) ?? [];
  // The game takes Enter for player 1's A while it has no other job.
  const isEnterFree = ![...bindings.values()].flat().some((name) => plain(name) === "enter");
  const hasEnter = seat === 1 && button === "a" && isEnterFree;
  return [...(hasEnter ? ["Enter"] : []), ...names].map(keyNamed).find((key) => key);
}

/** The buttons that have only keys which the browser keeps, as settings from DOS may. */
export function unreachable(bindings: Bindings): string[] {
  return ([1, 2] as const).flatMap((seat) =>
    BUTTONS.filter((button) => !keyFor(bindings, seat, button)).map(
      (button) => `player ${seat}'s ${button.length === 1 ? button.toUpperCase() : button}`,
    ),
  );
}
