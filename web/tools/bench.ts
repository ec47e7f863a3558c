// Measures the site in headless Chromium on loopback. The machine should be otherwise idle.

import { launch } from "../tests/support/browser.ts";
import { lawn } from "../tests/support/lawn.ts";
import { Visitor } from "../tests/support/visitor.ts";
import { serve } from "./server.ts";

const TICKS_A_SECOND = 70;
const VIEWPORT = { width: 700, height: 560 };

const server = await serve(0);
const browser = await launch();

async function open(words: string): Promise<Visitor> {
  const context = await browser.newContext({ viewport: VIEWPORT });
  context.setDefaultTimeout(0);
  const json = { ...server.settings, arguments: words };
  await context.route("**/settings.json", (route) => route.fulfill({ json }));
  const visitor = new Visitor(await context.newPage());
  await visitor.page.goto(server.origin);
  return visitor;
}

interface Start {
  seconds: number;
  bytes: number;
}

/** With an empty cache, and a click as soon as the page has loaded. */
async function timeStart(): Promise<Start> {
  const context = await browser.newContext({ viewport: VIEWPORT });
  let bytes = 0;
  context.on("response", (it) => (bytes += Number(it.headers()["content-length"])));
  const visitor = new Visitor(await context.newPage());
  await visitor.page.goto(server.origin);
  await visitor.play();
  await visitor.sees("Fruit Popper");
  const seconds = (await visitor.page.evaluate(() => performance.now())) / 1000;
  await context.close();
  return { seconds, bytes };
}

interface Demo {
  ticks: number;
  seconds: number;
  gaps: number;
}

async function timeDemo(length: number): Promise<Demo> {
  const visitor = await open("FRUIT /DEMO /SEED:1 /GARDEN:GARDENS\\LAWN.GDN");
  await visitor.drop("LAWN.GDN", lawn(length));
  await visitor.reads("Added");
  // Waiting inside the page costs the emulator no time.
  const timing = visitor.page.evaluate<number>(`new Promise((resolve) => {
    let start;
    new MutationObserver(() => {
      if (stage.dataset.state === "on") start = performance.now();
      else if (start) resolve((performance.now() - start) / 1000);
    }).observe(stage, { attributeFilter: ["data-state"] });
  })`);
  await visitor.page.click("#cover");
  const seconds = await timing;
  const ticks = Number(/ticks=(\d+)/.exec(await visitor.ending())?.[1]);
  const gaps = await visitor.page.evaluate(() => performance.getEntriesByName("sound gap").length);
  await visitor.context.close();
  return { ticks, seconds, gaps };
}

const starts: Start[] = [];
while (starts.length < 5) starts.push(await timeStart());
const times = starts.map(({ seconds }) => seconds.toFixed(1));
console.log(`From opening the page to the title: ${times.join(", ")} s`);
console.log(`Loaded by then: ${Math.max(...starts.map(({ bytes }) => bytes))} bytes`);
// Starting and ending take as long in both, and so drop out of the difference.
const [short, long] = [await timeDemo(10), await timeDemo(70)];
const speed = (long.ticks - short.ticks) / TICKS_A_SECOND / (long.seconds - short.seconds);
console.log(`Game speed: ${(100 * speed).toFixed(1)}%`);
console.log(`Gaps in the sound: ${long.gaps} in ${long.seconds.toFixed(0)} s`);
await browser.close();
process.exit();
