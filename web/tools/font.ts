// The game's own lettering, from assets/art/font.art.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import svg2ttf from "svg2ttf";
import { PROJECT } from "./places.ts";

/** Rows of `#` and `.`, by the sign that they show. */
export type Glyphs = Map<string, string[]>;

const ASCII = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
const SIGNS = { SMALL: [...ASCII, ...Array.from("←→↑↓×")], BOLD: ASCII.slice(0, 59) };
/** A tenth of the em. */
const PIXEL = 100;

export function readGlyphs(sprite: keyof typeof SIGNS): Glyphs {
  const source = readFileSync(join(PROJECT, "assets/art/font.art"), "utf8");
  const drawing = source.split(/^sprite /m).find((it) => it.split(/\s/, 1)[0] === sprite) ?? "";
  const frames = (drawing.match(/(^ +[#.][#. ]*\r?\n)+/gm) ?? []).flatMap((block) => {
    const rows = block
      .trim()
      .split("\n")
      .map((row) => row.trim().split(/ +/));
    return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ""));
  });
  if (frames.length < SIGNS[sprite].length) throw new Error(`font.art: ${sprite} lacks glyphs`);
  return new Map(SIGNS[sprite].map((sign, at) => [sign, frames[at] ?? []]));
}

/** A TrueType font. `ascent` is the number of rows above the baseline. */
export function webFont(glyphs: Glyphs, family: string, ascent: number): Uint8Array {
  const outlines = [...glyphs].map(([sign, rows]) => {
    const bars = rows.flatMap((row, y) =>
      Array.from(row.matchAll(/#+/g), ({ index, 0: { length } }) => {
        const corner = `${index * PIXEL} ${(ascent - y) * PIXEL}`;
        return `M${corner}h${length * PIXEL}v${-PIXEL}h${-length * PIXEL}z`;
      }),
    );
    const advance = ((rows[0]?.length ?? 0) + 1) * PIXEL;
    return `<glyph unicode="&#${sign.charCodeAt(0)};" horiz-adv-x="${advance}" d="${bars.join("")}"/>`;
  });
  const size = `units-per-em="${10 * PIXEL}" ascent="${(ascent + 1) * PIXEL}" descent="${-2 * PIXEL}"`;
  const face = `<font-face font-family="${family}" ${size}/>`;
  const font = `<svg><font horiz-adv-x="${5 * PIXEL}">${face}${outlines.join("")}</font></svg>`;
  // With a fixed date, the same sources give the same bytes.
  return svg2ttf(font, { ts: 0 }).buffer;
}
