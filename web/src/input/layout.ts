// The player's keyboard layout, for the names that they type and the keys that the game shows.

/** What each key types, by its code. Only Chromium tells, and not inside another site's frame. */
export type Layout = ReadonlyMap<string, string>;

/** DOS's name for a layout, and keys that give it away. The first that fits counts. */
const TELLTALES = [
  ["be", { KeyQ: "a", Equal: "-" }],
  ["fr", { KeyQ: "a" }],
  ["gr", { KeyY: "z", Minus: "ß" }],
  ["sg", { KeyY: "z", Minus: "'" }],
  ["sp", { Semicolon: "ñ" }],
  ["it", { Semicolon: "ò" }],
  ["sv", { Semicolon: "ö" }],
  ["no", { Semicolon: "ø" }],
  ["dk", { Semicolon: "æ" }],
] as const;

export type DosLayout = (typeof TELLTALES)[number][0] | "none";

export async function readLayout(): Promise<Layout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } | null };
  return (await keyboard?.getLayoutMap?.().catch(() => undefined)) ?? new Map();
}

/** With "none", DOS takes the keyboard for a US one. */
export function dosLayout(layout: Layout): DosLayout {
  const fits = (keys: object): boolean =>
    Object.entries(keys).every(([code, sign]) => layout.get(code) === sign);
  return TELLTALES.find(([, keys]) => fits(keys))?.[0] ?? "none";
}
