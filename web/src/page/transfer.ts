// Files into and out of the browser: export, import and dropping.

import { causeOf } from "../errors.ts";
import type { DosFile } from "../files.ts";
import { checkSize, isCollected, merge, placeOf } from "../saves/placing.ts";
import type { Saves } from "../saves/saves.ts";
import { element, onClick, part, showDialog } from "./elements.ts";
import type { Game } from "./game.ts";
import { complain, tell } from "./notices.ts";

const EXPORT_NAME = "TWOUPSAV.ZIP";

function listed(paths: string[]): string {
  const more = paths.length - 4;
  return more > 1 ? `${paths.slice(0, 4).join(", ")} and ${more} more` : paths.join(", ");
}

async function read(file: File): Promise<[string, DosFile][]> {
  if (/\.zip$/i.test(file.name)) return (await import("../saves/archive.ts")).unpack(file);
  const path = isCollected(file.name) ? placeOf(file.name) : undefined;
  if (!path) throw new Error("the page takes .GDN, .MAP, .REP and .ZIP files");
  checkSize(file.name, file.size);
  if (file.size === 0) throw new Error("it is empty");
  return [[path, { bytes: new Uint8Array(await file.arrayBuffer()), modified: file.lastModified }]];
}

async function add(file: File, game: Game, saves: Saves): Promise<void> {
  const incoming = await read(file);
  const present = new Map([...(await game.load()).shipped, ...(await saves.all())]);
  const { files, replaced } = merge(present, incoming);
  const paths = [...files.keys()];
  if (paths.length === 0) {
    tell(`${file.name} is here already.`);
    return;
  }
  if (paths.every(isCollected)) {
    await saves.save(files);
    await game.write(files);
  } else {
    // The game reads its settings and players once, so it must start again.
    if (game.isLinked) throw new Error("leave the room first, because the game must restart");
    const wasOn = game.isOn;
    part("import-effect").textContent = [
      replaced.length > 0 ? `${file.name} replaces this browser's ${listed(replaced)}.` : "",
      wasOn ? "The game will restart." : "",
    ].join(" ");
    if ((wasOn || replaced.length > 0) && (await showDialog("importing")) !== "import") return;
    if (wasOn) await game.stop();
    await saves.replace(files);
    if (wasOn) await game.start();
  }
  tell(`Added ${listed(paths)}.`);
}

async function exportAll(saves: Saves): Promise<void> {
  const files = await saves.all();
  if (files.size === 0) throw new Error("the game has saved nothing yet");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await import("../saves/archive.ts")).pack(files));
  link.download = EXPORT_NAME;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function offerTransfer(game: Game, saves: Saves): void {
  const picker = element("picker", HTMLInputElement);
  let lastJob = Promise.resolve();

  function addAll(files: FileList | null | undefined): void {
    for (const file of files ?? []) {
      lastJob = lastJob
        .then(() => add(file, game, saves))
        .catch((error: unknown) => complain(`${file.name} was not added: ${causeOf(error)}.`));
    }
  }

  onClick("open-saves", async () => {
    const paths = [...(await saves.all()).keys()];
    part("saved-files").textContent = paths.length > 0 ? listed(paths) : "Nothing yet.";
    const choice = await showDialog("saves");
    if (choice !== "export") return;
    await exportAll(saves).catch((error: unknown) => {
      complain(`Nothing was exported: ${causeOf(error)}.`);
    });
  });
  onClick("import", () => picker.click());
  picker.addEventListener("change", () => {
    addAll(picker.files);
    picker.value = "";
  });

  const markTarget = (isOver: boolean): void => {
    document.body.classList.toggle("dropping", isOver);
  };
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    markTarget(true);
  });
  addEventListener("dragleave", () => markTarget(false));
  addEventListener("drop", (event) => {
    markTarget(false);
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    addAll(event.dataTransfer.files);
  });
}
