import { causeOf } from "./errors.ts";
import { Controls } from "./input/controls.ts";
import { watchKeyboard } from "./input/keyboard.ts";
import { watchGamepads, watchScreenPad } from "./input/pads.ts";
import { watchPointer } from "./input/pointer.ts";
import { onClick, part } from "./page/elements.ts";
import { offerFriend } from "./page/friend.ts";
import { Game } from "./page/game.ts";
import { complain, complainOnce } from "./page/notices.ts";
import { offerTransfer } from "./page/transfer.ts";
import { Saves } from "./saves/saves.ts";

const controls = new Controls();
const saves = new Saves(complainOnce);
const game = new Game(controls, saves);
const [stage, screen] = [part("stage"), part("screen")];

function showPad(isShown: boolean): void {
  stage.classList.toggle("with-pad", isShown);
  part("toggle-pad").ariaPressed = String(isShown);
}

async function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  await stage.requestFullscreen();
  // Where the browser allows it, a tap of Esc then pauses the game, and a long press leaves.
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  await keyboard?.lock(["Escape"]).catch(() => undefined);
}

/** A button that kept the focus would take the game's Enter and Space. */
function focusGame(): void {
  if (game.isOn && !document.querySelector("dialog[open]")) screen.focus({ preventScroll: true });
}

watchKeyboard(controls);
watchPointer(screen, controls);
watchGamepads(controls);
watchScreenPad(part("pad"), controls);
showPad(matchMedia("(pointer: coarse)").matches);

onClick("cover", () => game.start());
onClick("toggle-pad", () => showPad(!stage.classList.contains("with-pad")));
for (const id of ["full-screen", "leave-full-screen"]) {
  part(id).hidden = !document.fullscreenEnabled;
  onClick(id, () =>
    toggleFullScreen().catch((error: unknown) => complain(`No full screen: ${causeOf(error)}.`)),
  );
}
addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) focusGame();
});
addEventListener("close", focusGame, true);

offerTransfer(game, saves);
offerFriend(game);
// Loading ahead makes the first click quick. A failure is reported by that click.
game.load().catch(() => undefined);
