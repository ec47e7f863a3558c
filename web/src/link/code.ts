// Room codes: 100 random bits, in Crockford's base 32.

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 20;
const MARK = "#room=";

function inGroups(signs: string): string {
  return signs.replace(/.{5}(?!$)/g, "$&-");
}

export function newCode(): string {
  const random = crypto.getRandomValues(new Uint8Array(LENGTH));
  return inGroups(Array.from(random, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join(""));
}

/** The code is in the fragment, which browsers do not send to the site. */
export function linkTo(page: string, code: string): string {
  return page.replace(/#.*/, "") + MARK + code;
}

export function isInvitation(address: string): boolean {
  return address.includes(MARK);
}

/** Reads a code or a whole link, as someone might paste or type it. */
export function parseCode(text: string): string {
  const given = text.split(MARK).at(-1) ?? "";
  const signs = given.toUpperCase().replace(/[\s-]|%20/g, "");
  const code = signs.replace(/O/g, "0").replace(/[IL]/g, "1");
  const stray = Array.from(code).find((sign) => !ALPHABET.includes(sign));
  if (stray !== undefined) throw new Error(`That is not a room code: none has "${stray}" in it.`);
  if (code.length !== LENGTH) {
    throw new Error(
      `That is not a room code: it has ${code.length} letters and digits, and needs ${LENGTH}.`,
    );
  }
  return inGroups(code);
}
