// Adds the site to the release, as a ZIP with index.html at its top, which is what itch.io takes.

import { join } from "node:path";
import { pack } from "../src/saves/archive.ts";
import { readFolder, writeFile } from "./folders.ts";
import { RELEASE, released, SITE } from "./places.ts";

const archive = await pack(readFolder(SITE));
const path = join(RELEASE, released(".ZIP").replace(".ZIP", "-web.zip").toLowerCase());
writeFile(path, new Uint8Array(await archive.arrayBuffer()));
console.log(`Wrote ${path} (${archive.size} bytes)`);
