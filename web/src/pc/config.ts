import type { DosLayout } from "../input/layout.ts";
import { SOURCE_RATE } from "../sound/queue.ts";
import { DRIVE } from "./messages.ts";

export type Role = "host" | "guest";

/** The emulator's network numbers its PCs. */
export const PEER_NUMBERS = { host: 1, guest: 2 } as const;

/** Lines on the console that tell the page how far the PC has got. */
export const STARTED = "[started]";
export const ENDED = "[ended]";
export const FAILED = "[failed]";

const LINKING = {
  host: { command: "IPXNET STARTSERVER", arguments: "/HOST" },
  guest: { command: `IPXNET CONNECT ${PEER_NUMBERS.host}`, arguments: "/JOIN" },
};

/** `siteArguments` come from settings.json. Nothing that a visitor gives goes in here. */
export function dosboxConfig(siteArguments: string, layout: DosLayout, role?: Role): string {
  const link = role && LINKING[role];
  // As a floppy, the folder is read afresh for each listing, so the game sees dropped files.
  return `
[dosbox]
memsize=8
[dos]
keyboardlayout=${layout}
[sdl]
autolock=false
[cpu]
cycles=fixed 12000
[mixer]
rate=${SOURCE_RATE}
[sblaster]
oplrate=${SOURCE_RATE}
[joystick]
joysticktype=none
[ipx]
ipx=${String(link !== undefined)}
[autoexec]
@ECHO OFF
MOUNT C ${DRIVE} -t floppy
C:
${link?.command ?? ""}
ECHO ${STARTED}
CALL PLAY ${link?.arguments ?? ""} ${siteArguments}
IF ERRORLEVEL 1 ECHO ${FAILED}
ECHO ${ENDED}
`;
}
