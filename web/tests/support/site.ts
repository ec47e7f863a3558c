import assert from "node:assert/strict";
import { join } from "node:path";
import { after, type TestContext } from "node:test";
import type { BrowserContext, BrowserContextOptions } from "playwright-core";
import type { Settings } from "../../src/site.ts";
import { PROJECT } from "../../tools/places.ts";
import { serve } from "../../tools/server.ts";
import { launch } from "./browser.ts";
import { PATIENCE_MS, Visitor } from "./visitor.ts";

/** The site is never at the top of its host, and is there twice. */
export const FOLDER = "/some/folder/";
export const OTHER_FOLDER = "/next/";

export const server = await serve(0, [FOLDER, OTHER_FOLDER]);
export const HOME = server.origin + FOLDER;
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
  // The signalling server's timers cannot be stopped.
  setTimeout(() => process.exit(), 500);
});

export interface Visit {
  address?: string;
  /** Changes to settings.json. */
  settings?: Partial<Settings>;
  /** Files that the browser has saved before, by path. */
  saved?: Record<string, string>;
  device?: BrowserContextOptions;
  prepare?: (context: BrowserContext) => Promise<unknown>;
}

let photographs = 0;

async function photograph(context: BrowserContext, name: string): Promise<void> {
  for (const page of context.pages()) {
    const file = `${name.replace(/\W+/g, "-").slice(0, 30)}-${++photographs}.png`;
    await page.screenshot({ path: join(PROJECT, "target/web-failures", file) });
  }
}

/** Opens the page in a new browser profile. The test fails on any uncaught error or outside request. */
export async function visit(test: TestContext, options: Visit = {}): Promise<Visitor> {
  const viewport = { width: 700, height: 560 };
  const context = await browser.newContext({
    viewport,
    permissions: ["microphone"],
    ...options.device,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== server.origin) faults.push(request.url());
  });
  test.after(async () => {
    if (!(test as TestContext & { passed: boolean }).passed) await photograph(context, test.name);
    await context.close();
    assert.deepEqual(faults, []);
  });
  const json = { ...server.settings, ...options.settings };
  await context.route("**/settings.json", (route) => route.fulfill({ json }));
  await options.prepare?.(context);

  const visitor = new Visitor(await context.newPage());
  if (options.saved) {
    await visitor.page.goto(`${HOME}licences/two-up.txt`);
    await visitor.store(options.saved);
  }
  await visitor.page.goto(options.address ?? HOME);
  return visitor;
}
