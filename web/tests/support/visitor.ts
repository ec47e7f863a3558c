import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, Page } from "playwright-core";
import { HEIGHT, Picture, WIDTH, type Area, type Point } from "./picture.ts";

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE ?? 300) * 1000;

export async function until<T>(
  what: string,
  attempt: () => Promise<T | undefined | false>,
): Promise<T> {
  const end = Date.now() + PATIENCE_MS;
  while (Date.now() < end) {
    const result = await attempt();
    if (result !== undefined && result !== false) return result;
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}

/**
 * Someone with the page open in one tab. A menu takes only one of the inputs that reach it in one
 * frame, and a busy machine joins any two, so wait to see what each has done before the next.
 */
export class Visitor {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get context(): BrowserContext {
    return this.page.context();
  }

  async press(button: string): Promise<void> {
    await this.page.getByRole("button", { name: button, exact: true }).click();
  }

  /** Clicks the picture and waits for the game's first frame. */
  async play(): Promise<void> {
    await this.page.click("#cover");
    await this.page.waitForSelector("#stage[data-state=on]");
  }

  /** What the game printed, once it has ended. */
  async ending(): Promise<string> {
    return (await this.page.locator("#printed:not(:empty)").textContent()) ?? "";
  }

  /** Waits for this text on the page, and returns all that its element says. */
  async reads(text: string | RegExp): Promise<string> {
    const found = this.page.getByText(text).filter({ visible: true }).first();
    return (await found.textContent()) ?? "";
  }

  async picture(): Promise<Picture> {
    const encoded = await this.page.evaluate(
      ({ width, height }) => {
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        const screen = document.querySelector("canvas");
        if (!copy || !screen) throw new Error("there is no screen");
        copy.imageSmoothingEnabled = false;
        copy.drawImage(screen, 0, 0, width, height);
        const { data } = copy.getImageData(0, 0, width, height);
        return btoa(new TextDecoder().decode(data.map((it) => it >> 1)));
      },
      { width: WIDTH, height: HEIGHT },
    );
    return new Picture(Buffer.from(encoded, "base64"));
  }

  async shows(words: string, area?: Area): Promise<boolean> {
    return (await this.picture()).find(words, area) !== undefined;
  }

  /** Waits for these words on the game's screen. */
  sees(words: string): Promise<Point> {
    return until(`"${words}" on the screen`, async () => (await this.picture()).find(words));
  }

  /** Where a pixel of the game's screen is in the window. */
  async inWindow({ x, y }: Point): Promise<Point> {
    const box = await this.page.locator("#screen").boundingBox();
    if (!box) throw new Error("the screen is hidden");
    return {
      x: box.x + ((x + 0.5) * box.width) / WIDTH,
      y: box.y + ((y + 0.5) * box.height) / HEIGHT,
    };
  }

  async click(point: Point, button: "left" | "right" = "left"): Promise<void> {
    const { x, y } = await this.inWindow(point);
    await this.page.mouse.click(x, y, { button });
  }

  async pointAt(point: Point): Promise<void> {
    const { x, y } = await this.inWindow(point);
    await this.page.mouse.move(x, y);
  }

  /** Clicks on these words, wherever the game shows them. */
  async choose(words: string, by: "click" | "tap" = "click"): Promise<void> {
    await this[by](await this.sees(words));
  }

  async tap(point: Point): Promise<void> {
    const { x, y } = await this.inWindow(point);
    await this.page.touchscreen.tap(x, y);
  }

  async type(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Drops a file on the page. */
  async drop(name: string, contents: Uint8Array | string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, encoded }) => {
        const transfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(encoded), (sign) => sign.charCodeAt(0));
        transfer.items.add(new File([bytes], name));
        return transfer;
      },
      { name, encoded: Buffer.from(contents).toString("base64") },
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** What the browser has stored, by path. */
  async stored(): Promise<Map<string, Buffer>> {
    const files = await this.page.evaluate(async () => {
      if ((await indexedDB.databases()).length === 0) return [];
      const opening = indexedDB.open("twoup");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const store = opening.result.transaction("files").objectStore("files");
      const paths = store.getAllKeys();
      const contents = store.getAll() as IDBRequest<{ bytes: Uint8Array }[]>;
      await new Promise((resolve) => contents.addEventListener("success", resolve));
      opening.result.close();
      return contents.result.map(({ bytes }, at) => [paths.result[at] as string, bytes] as const);
    });
    return new Map(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
  }

  /** Stores files as the first release of the page did, which every later one must read. */
  async store(files: Record<string, string>): Promise<void> {
    await this.page.evaluate(async (entries) => {
      const opening = indexedDB.open("twoup", 1);
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("files"));
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction("files", "readwrite");
      for (const [path, text] of entries) {
        const file = { bytes: new TextEncoder().encode(text), modified: Date.now() };
        transaction.objectStore("files").put(file, path);
      }
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
      opening.result.close();
    }, Object.entries(files));
  }

  /** Exports the saves, and returns the path of the download. */
  async exported(): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.press("Saves");
    await this.press("Export");
    return (await download).path();
  }

  /** Waits until the browser has stored this file. */
  saved(path: string): Promise<Buffer> {
    return until(`${path} to be saved`, async () => (await this.stored()).get(path));
  }

  /** Headless Chromium never hides a tab, so this tells the page that it has. */
  async setHidden(isHidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }
}
