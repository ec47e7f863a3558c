import type { Controls } from "./controls.ts";
import { keyWithCode } from "./keys.ts";

/** Keys go to the game unless a control of the page has the focus. */
export function watchKeyboard(controls: Controls): void {
  addEventListener("keydown", (event) => {
    // macOS reports no key's release while Command is down.
    if (event.metaKey) controls.releaseAll();
    const key = keyWithCode(event.code);
    const isAltGr = event.code === "AltRight" || event.getModifierState("AltGraph");
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGr);
    const isForPage = event.target instanceof Element && event.target.closest("a, button, input");
    if (!key || !controls.isLive || isShortcut || isForPage) return;
    event.preventDefault();
    controls.hold(key.code, [key]);
  });
  addEventListener("keyup", (event) => {
    controls.hold(event.code, []);
    // Windows reports only one release when both Shift keys were down.
    if (!event.shiftKey) for (const code of ["ShiftLeft", "ShiftRight"]) controls.hold(code, []);
  });
  addEventListener("blur", () => controls.releaseAll());
  addEventListener("contextmenu", (event) => {
    if (!event.defaultPrevented) controls.releaseAll();
  });
}
