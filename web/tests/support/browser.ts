import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // Lets two pages find each other with no network but loopback.
  "--allow-loopback-in-peer-connection",
  "--disable-features=WebRtcHideLocalIpsWithMdns",
  "--autoplay-policy=document-user-activation-required",
];

/** The Chromium that CHROMIUM names, or else the one on the PATH. */
export function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((it) => join(it, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on the PATH. Name it in CHROMIUM.");
  return chromium.launch({ executablePath, args: FLAGS });
}
