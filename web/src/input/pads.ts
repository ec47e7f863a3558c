// Gamepads and the pad on the screen.

import type { Button } from "./bindings.ts";
import type { Controls } from "./controls.ts";

/** By button number in the Gamepad API's standard layout. */
const STANDARD_LAYOUT: Record<number, Button> = {
  0: "a",
  1: "b",
  2: "c",
  3: "d",
  8: "esc",
  9: "esc",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

/** Eight ways, from a stick's position between -1 and 1. */
function directions(x: number, y: number, deadZone: number): Button[] {
  const reach = Math.hypot(x, y);
  if (reach < deadZone) return [];
  // Diagonals are narrower than straight ways, because the games are played on grids.
  const least = reach / 2;
  const ways = { left: -x, right: x, up: -y, down: y };
  return (["left", "right", "up", "down"] as const).filter((way) => ways[way] > least);
}

function heldOn(pad: Gamepad | undefined): Button[] {
  if (!pad) return [];
  const [x = 0, y = 0] = pad.axes;
  const held = pad.buttons.flatMap(({ pressed }, at) => (pressed && STANDARD_LAYOUT[at]) || []);
  return [...held, ...directions(x, y, 0.5)];
}

/** A pad takes the first free seat, and keeps it when the other is unplugged. */
export function watchGamepads(controls: Controls): void {
  const seated: (number | undefined)[] = [undefined, undefined];
  let isPolling = false;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const seat of [1, 2] as const) {
      const pad =
        pads.find(({ index }) => index === seated[seat - 1]) ??
        pads.find(({ index }) => !seated.includes(index));
      seated[seat - 1] = pad?.index;
      controls.holdButtons(`gamepad ${seat}`, seat, heldOn(pad));
    }
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => {
    if (!isPolling) poll();
  });
}

/** Each control names its button in `data-button`; the one named `stick` gives directions. */
export function watchScreenPad(pad: HTMLElement, controls: Controls): void {
  for (const control of pad.querySelectorAll<HTMLElement>("[data-button]")) {
    const name = control.dataset.button as Button | "stick";
    const hold = (buttons: Button[]): void => {
      control.dataset.held = buttons.join(" ");
      controls.holdButtons(`screen ${name}`, 1, buttons);
    };
    const follow = (event: PointerEvent): void => {
      if (!control.hasPointerCapture(event.pointerId)) return;
      const box = control.getBoundingClientRect();
      const x = (2 * (event.clientX - box.x)) / box.width - 1;
      const y = (2 * (event.clientY - box.y)) / box.height - 1;
      hold(name === "stick" ? directions(x, y, 0.2) : [name]);
    };
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      follow(event);
    });
    control.addEventListener("pointermove", follow);
    control.addEventListener("lostpointercapture", () => hold([]));
    control.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
