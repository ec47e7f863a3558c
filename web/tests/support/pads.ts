import type { Point } from "./picture.ts";
import type { Visitor } from "./visitor.ts";

/** Button numbers in the Gamepad API's standard layout. */
export const PAD = { a: 0, b: 1, d: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in two simulated gamepads. */
export async function plugInPads({ page }: Visitor): Promise<void> {
  await page.evaluate(`
    window.pads = [0, 1].map((index) => ({ index, axes: [0, 0], buttons: [] }));
    navigator.getGamepads = () => pads;
    dispatchEvent(new Event("gamepadconnected"));`);
}

/** Returns once the page has read the pad. */
export async function holdPad(
  { page }: Visitor,
  pad: 1 | 2,
  held: number[],
  axes = [0, 0],
): Promise<void> {
  const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: held.includes(at) }));
  await page.evaluate(`
    Object.assign(pads[${pad - 1}], ${JSON.stringify({ buttons, axes })});
    new Promise((read) => requestAnimationFrame(() => requestAnimationFrame(read)));`);
}

export async function tapPad(visitor: Visitor, pad: 1 | 2, button: number): Promise<void> {
  await holdPad(visitor, pad, [button]);
  await holdPad(visitor, pad, []);
}

/** Keeps a finger on the screen's pad, `across` of the way over a control, during `action`. */
export async function touching(
  { page, context }: Visitor,
  control: string,
  across: number,
  action: () => Promise<unknown>,
): Promise<void> {
  const box = await page.locator(`[data-button=${control}]`).boundingBox();
  if (!box) throw new Error("the pad is hidden");
  const touchPoints = [{ x: box.x + box.width * across, y: box.y + box.height / 2 }];
  const browser = await context.newCDPSession(page);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await action();
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The first finger is on `point`. */
export async function twoFingerTap(visitor: Visitor, point: Point): Promise<void> {
  const first = { ...(await visitor.inWindow(point)), id: 0 };
  const second = { x: first.x + 40, y: first.y, id: 1 };
  const browser = await visitor.context.newCDPSession(visitor.page);
  for (const touchPoints of [[first], [first, second]]) {
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
