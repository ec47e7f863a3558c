/** A key by its place: the browser's code, its name in TWOUP.INI and the emulator's number. */
export interface Key {
  code: string;
  name: string;
  number: number;
}

type Row = [code: string, name: string, number: number];

function series(first: string, count: number, row: (sign: string, at: number) => Row): Row[] {
  const sign = (at: number): string => String.fromCharCode(first.charCodeAt(0) + at);
  return Array.from({ length: count }, (_, at) => row(sign(at), at));
}

// The browser keeps Ctrl, left Alt, Tab, F5, F6, F11 and F12. No page can stop Ctrl+W.
const ROWS: Row[] = [
  ...series("A", 26, (letter, at) => [`Key${letter}`, letter, 65 + at]),
  ...series("0", 10, (digit, at) => [`Digit${digit}`, digit, 48 + at]),
  ...series("0", 10, (digit, at) => [`Numpad${digit}`, `Num ${digit}`, 320 + at]),
  ...[1, 2, 3, 4, 7, 8, 9, 10].map((number): Row => [`F${number}`, `F${number}`, 289 + number]),
  ["Space", "Space", 32],
  ["Quote", "'", 39],
  ["Comma", "Comma", 44],
  ["Minus", "-", 45],
  ["Period", ".", 46],
  ["Slash", "/", 47],
  ["Semicolon", "Semicolon", 59],
  ["Equal", "=", 61],
  ["BracketLeft", "[", 91],
  ["Backslash", "\\", 92],
  ["BracketRight", "]", 93],
  ["Backquote", "`", 96],
  ["Escape", "Esc", 256],
  ["Enter", "Enter", 257],
  ["Backspace", "Backspace", 259],
  ["Insert", "Insert", 260],
  ["Delete", "Delete", 261],
  ["ArrowRight", "Right", 262],
  ["ArrowLeft", "Left", 263],
  ["ArrowDown", "Down", 264],
  ["ArrowUp", "Up", 265],
  ["PageUp", "Page Up", 266],
  ["PageDown", "Page Down", 267],
  ["Home", "Home", 268],
  ["End", "End", 269],
  ["Pause", "Pause", 284],
  ["NumpadDecimal", "Num .", 330],
  ["NumpadDivide", "Num /", 331],
  ["NumpadMultiply", "Num *", 332],
  ["NumpadSubtract", "Num -", 333],
  ["NumpadAdd", "Num +", 334],
  ["NumpadEnter", "Num Enter", 335],
  ["ShiftLeft", "L Shift", 340],
  ["ShiftRight", "R Shift", 344],
  ["AltRight", "R Alt", 346],
  ["IntlBackslash", "<", 348],
];

export const KEYS: readonly Key[] = ROWS.map(([code, name, number]) => ({ code, name, number }));

/** Letter case and spacing mean nothing in TWOUP.INI. */
export function plain(word: string): string {
  return word.replace(/\s/g, "").toLowerCase();
}

export function keyNamed(name: string): Key | undefined {
  return KEYS.find((key) => plain(key.name) === plain(name));
}

export function keyWithCode(code: string): Key | undefined {
  return KEYS.find((key) => key.code === code);
}
