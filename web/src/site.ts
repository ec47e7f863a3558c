// What the page loads from its own site.

import type { Bytes, Files } from "./files.ts";

/** Filled in by tools/build.ts. */
declare const RELEASE: { folder: string; files: string[]; version: string };

/** The contents of settings.json. */
export interface Settings {
  signalling: { host: string; port: number; path: string; secure: boolean; key?: string };
  iceServers: RTCIceServer[];
  arguments?: string;
}

/** A hash of the EXE. Two pages link only if theirs are the same. */
export const version = RELEASE.version;

export function addressOf(name: string): string {
  return `${RELEASE.folder}/${name}`;
}

async function download(address: string, cache: RequestCache = "default"): Promise<Response> {
  const response = await fetch(address, { cache }).catch(() => undefined);
  if (response?.ok) return response;
  const cause = response ? `error ${response.status}` : "no answer";
  throw new Error(`${address} could not be loaded (${cause}). Reload the page to try again.`);
}

export async function loadBytes(name: string): Promise<Bytes> {
  const { body } = await download(addressOf(`${name}.packed`));
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("deflate")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

export async function loadGame(): Promise<Files> {
  const files = RELEASE.files.map(
    async (path) => [path, { bytes: await loadBytes(`game/${path}`), modified: 0 }] as const,
  );
  return new Map(await Promise.all(files));
}

export async function loadSettings(): Promise<Settings> {
  return parseSettings(await (await download("settings.json", "no-cache")).text());
}

/** PeerJS would fill a gap with its own public servers, so none may be left. */
function parseSettings(text: string): Settings {
  let settings: Partial<Settings> | null;
  try {
    settings = JSON.parse(text) as Partial<Settings> | null;
  } catch (cause) {
    throw new Error(`This site's settings.json is not valid JSON: ${String(cause)}`, { cause });
  }
  const { signalling, iceServers } = settings ?? {};
  if (!signalling?.host || !signalling.port || !Array.isArray(iceServers)) {
    throw new Error("This site's settings.json needs signalling.host, its port, and iceServers.");
  }
  return { ...settings, signalling, iceServers };
}
