import type { Controls } from "./controls.ts";

const LEFT = 0;
const RIGHT = 1;

/**
 * The game's pointer follows the mouse. A finger points while it is down and clicks as it lifts,
 * so that it can aim first; a second finger makes that a right click.
 */
export function watchPointer(screen: HTMLElement, controls: Controls): void {
  let touchButton = LEFT;

  function follow(event: PointerEvent): void {
    const box = screen.getBoundingClientRect();
    const within = (fraction: number): number => Math.min(1, Math.max(0, fraction));
    const [x, y] = [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
    if (event.isPrimary) controls.point(within(x), within(y));
    if (event.pointerType === "touch") return;
    // A second button gives no event of its own, only a move.
    const buttons = screen.hasPointerCapture(event.pointerId) ? event.buttons : 0;
    for (const button of [LEFT, RIGHT])
      controls.setMouseButton(button, !!(buttons & (1 << button)));
  }

  screen.addEventListener("pointerdown", (event) => {
    screen.setPointerCapture(event.pointerId);
    touchButton = event.isPrimary ? LEFT : RIGHT;
    follow(event);
  });
  screen.addEventListener("pointermove", follow);
  screen.addEventListener("pointerup", (event) => {
    follow(event);
    if (event.pointerType !== "touch" || !event.isPrimary) return;
    controls.setMouseButton(touchButton, true);
    controls.setMouseButton(touchButton, false);
  });
  screen.addEventListener("pointercancel", () => controls.releaseAll());
  screen.addEventListener("contextmenu", (event) => event.preventDefault());
}
