import { readGlyphs, type Glyphs } from "../../tools/font.ts";

export const WIDTH = 320;
export const HEIGHT = 200;
/** A picture keeps seven bits of each colour. */
const HALF_RED = 64;
const FONTS = [readGlyphs("SMALL"), readGlyphs("BOLD")];

export interface Point {
  x: number;
  y: number;
}

export type Area = [left: number, top: number, right: number, bottom: number];
const EVERYWHERE: Area = [0, 0, WIDTH, HEIGHT];

function isWithin([left, top, right, bottom]: Area, at: number): boolean {
  const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
  return x >= left && x < right && y >= top && y < bottom;
}

/** The game's screen, as one colour number for each pixel. */
export class Picture {
  readonly pixels: Uint32Array;

  constructor(rgba: Uint8Array) {
    this.pixels = new Uint32Array(Uint8Array.from(rgba).buffer);
  }

  /** The middle of these words, if they begin in the area and are of any one colour. */
  find(words: string, area = EVERYWHERE): Point | undefined {
    const fonts = FONTS.filter((font) => Array.from(words).every((sign) => font.has(sign)));
    return fonts.map((font) => this.#findIn(font, words, area)).find((place) => place);
  }

  #findIn(font: Glyphs, words: string, area: Area): Point | undefined {
    const ink: number[] = [];
    const paper: number[] = [];
    let width = 0;
    for (const sign of words) {
      const rows = font.get(sign) ?? [];
      rows.forEach((row, y) => {
        Array.from(row, (dot, x) => (dot === "#" ? ink : paper).push(y * WIDTH + width + x));
      });
      width += (rows[0]?.length ?? 0) + 1;
    }
    const at = this.pixels.findIndex((_, corner) => {
      if (!isWithin(area, corner)) return false;
      const colour = this.pixels[corner + (ink[0] ?? 0)];
      const isInk = (offset: number): boolean => this.pixels[corner + offset] === colour;
      return !paper.some(isInk) && ink.every(isInk);
    });
    if (at < 0) return undefined;
    return { x: (at % WIDTH) + Math.floor(width / 2), y: Math.floor(at / WIDTH) + 4 };
  }

  /** The number of pixels in the area that differ. */
  difference(other: Picture, area = EVERYWHERE): number {
    return this.#count(area, (colour, at) => colour !== other.pixels[at]);
  }

  brightPixels(area: Area): number {
    return this.#count(area, (colour) => (colour & 0xff) > HALF_RED);
  }

  #count(area: Area, counts: (colour: number, at: number) => boolean): number {
    return this.pixels.filter((colour, at) => isWithin(area, at) && counts(colour, at)).length;
  }
}
