// "Play a friend". Nothing here touches the network until someone asks for a room.

import { causeOf } from "../errors.ts";
import { isInvitation, linkTo, newCode, parseCode } from "../link/code.ts";
import type { Room } from "../link/room.ts";
import type { Role } from "../pc/config.ts";
import { version } from "../site.ts";
import { element, onClick, part, showDialog } from "./elements.ts";
import type { Game } from "./game.ts";
import { complain, tell } from "./notices.ts";

export function offerFriend(game: Game): void {
  const dialog = element("friend", HTMLDialogElement);
  const link = element("room-link", HTMLInputElement);
  let room: Room | undefined;
  let isPlaying = false;
  /** Counts rooms, so that one which was cancelled while loading never opens. */
  let attempt = 0;

  function show(step: "choose" | "wait" | "invite", status = "", isProblem = false): void {
    dialog.dataset.step = step;
    part("friend-status").textContent = status;
    part("friend-status").classList.toggle("problem", isProblem);
    if (!dialog.open) dialog.showModal();
  }

  function leave(): void {
    attempt++;
    room?.leave();
    room = undefined;
    isPlaying = false;
    part("open-friend").textContent = "Play a friend";
  }

  function play(cable: Room): void {
    isPlaying = true;
    part("open-friend").textContent = "Leave the room";
    dialog.close();
    void game.start({
      cable,
      onStart: () => cable.welcome(),
      onEnd: () => {
        if (room === cable) leave();
      },
    });
  }

  async function enter(role: Role, code: () => string): Promise<void> {
    if (isPlaying) await game.stop();
    leave();
    const thisAttempt = attempt;
    try {
      const name = code();
      show("wait", role === "host" ? "Making a room..." : "Calling your friend...");
      const [{ Room }, { settings }] = await Promise.all([import("../link/room.ts"), game.load()]);
      if (attempt !== thisAttempt) return;
      const entered: Room = new Room(role, name, version, settings, {
        onOpen: () => {
          link.value = linkTo(location.href, name);
          part("room-code").textContent = name;
          show("invite", "Waiting for your friend. The game starts when they arrive.");
          link.select();
        },
        onFriend: () => play(entered),
        onNotice: (text) => show("invite", text, true),
        onClose: (reason) => {
          const wasPlaying = isPlaying;
          leave();
          game.unlink(reason);
          // The game runs on, so that a result on its screen is not lost.
          if (wasPlaying) complain(reason);
          else show("choose", reason, true);
        },
      });
      room = entered;
    } catch (error) {
      show("choose", causeOf(error), true);
    }
  }

  function acceptInvitation(): void {
    const address = location.href;
    if (!isInvitation(address)) return;
    history.replaceState(null, "", location.pathname + location.search);
    void enter("guest", () => parseCode(address));
  }

  onClick("open-friend", async () => {
    if (!isPlaying) show("choose");
    else if ((await showDialog("leaving")) === "leave") await game.stop();
  });
  onClick("make-room", () => enter("host", newCode));
  part("join").addEventListener("submit", (event) => {
    event.preventDefault();
    void enter("guest", () => parseCode(element("code", HTMLInputElement).value));
  });
  onClick("copy-link", async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      show("invite", "Copied. Waiting for your friend.");
    } catch {
      show("invite", "This browser will not copy for the page. Copy the selected link yourself.");
    }
  });
  dialog.addEventListener("close", () => {
    if (isPlaying || dialog.open) return;
    if (room) tell("The room is closed.");
    leave();
  });
  addEventListener("pagehide", leave);
  addEventListener("hashchange", acceptInvitation);
  acceptInvitation();
}
