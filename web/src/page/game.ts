import { causeOf } from "../errors.ts";
import type { Changes, DosFile, Files } from "../files.ts";
import { INI, readBindings, unreachable } from "../input/bindings.ts";
import type { Controls } from "../input/controls.ts";
import { dosLayout, readLayout } from "../input/layout.ts";
import { Pc, type Cable, type Ending } from "../pc/pc.ts";
import type { Saves } from "../saves/saves.ts";
import { loadBytes, loadGame, loadSettings, type Settings } from "../site.ts";
import { Speaker } from "../sound/speaker.ts";
import { element, part } from "./elements.ts";
import { complainOnce } from "./notices.ts";
import { Screen } from "./screen.ts";

export interface Link {
  cable: Cable;
  onStart(): void;
  onEnd(): void;
}

interface Loaded {
  dosbox: WebAssembly.Module;
  shipped: Files;
  settings: Settings;
}

/** Starts, pauses and stops the PC, and keeps the cover over its screen when it is off. */
export class Game {
  readonly #controls: Controls;
  readonly #saves: Saves;
  readonly #screen = new Screen(element("screen", HTMLCanvasElement));
  readonly #speaker = new Speaker();
  #loaded?: Promise<Loaded>;
  #pc?: Pc;
  #link?: Link;
  /** Why the room of the running game has closed. */
  #parting?: string;
  #lastJob = Promise.resolve();

  constructor(controls: Controls, saves: Saves) {
    this.#controls = controls;
    this.#saves = saves;
    document.addEventListener("visibilitychange", () => this.#updatePause());
    const dialogs = new MutationObserver(() => this.#updatePause());
    dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  }

  get isLinked(): boolean {
    return this.#link !== undefined;
  }

  get isOn(): boolean {
    return this.#pc !== undefined;
  }

  load(): Promise<Loaded> {
    const dosbox = async (): Promise<WebAssembly.Module> =>
      WebAssembly.compile(await loadBytes("wdosbox.wasm"));
    return (this.#loaded ??= Promise.all([dosbox(), loadGame(), loadSettings()]).then(
      ([dosbox, shipped, settings]) => ({ dosbox, shipped, settings }),
    ));
  }

  /** Starts afresh, whatever was running. */
  start(link?: Link): Promise<void> {
    this.#cover("loading", "Loading...");
    return this.#inTurn(async () => {
      await this.#switchOff();
      this.#link = link;
      try {
        await this.#switchOn();
      } catch (error) {
        this.#loaded = undefined;
        await this.#switchOff();
        this.#cover("failed", "Try again", `The game cannot start. ${causeOf(error)}`);
      }
    });
  }

  stop({ text, isFailure }: Ending = { text: "", isFailure: false }): Promise<void> {
    return this.#inTurn(async () => {
      // The game knows no rooms, and would blame the cable.
      const cause = text.startsWith("Link lost") ? this.#parting : undefined;
      await this.#switchOff();
      this.#cover(isFailure ? "failed" : "off", "Play again", cause ?? text);
    });
  }

  /** The game goes on by itself, and so can be paused again. */
  unlink(reason: string): void {
    this.#link = undefined;
    this.#parting = reason;
    this.#updatePause();
  }

  /** Puts files on the disk of a running PC. */
  write(files: Files): Promise<void> {
    return this.#inTurn(() => Promise.resolve(this.#pc?.write(files)));
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    return (this.#lastJob = this.#lastJob.then(job));
  }

  async #switchOn(): Promise<void> {
    const sound = this.#speaker.connect().catch((error: unknown) => {
      complainOnce(`There is no sound: ${causeOf(error)}.`);
      return undefined;
    });
    const [{ dosbox, shipped, settings }, saved] = await Promise.all([
      this.load(),
      this.#saves.load(),
    ]);
    const files = new Map([...shipped, ...saved]);
    this.#bind(files.get(INI));
    let isCovered = true;
    this.#pc = await Pc.switchOn({
      dosbox,
      files,
      arguments: settings.arguments ?? "",
      layout: dosLayout(await readLayout()),
      sound: await sound,
      cable: this.#link?.cable,
      onStart: () => this.#link?.onStart(),
      onPicture: (rgb) => {
        this.#screen.show(rgb);
        if (isCovered) this.#cover("on", "");
        isCovered = false;
      },
      onChanges: (changes) => this.#keep(changes),
      onEnd: (ending) => void this.stop(ending),
    });
    this.#updatePause();
  }

  async #switchOff(): Promise<void> {
    const [pc, link] = [this.#pc, this.#link];
    this.#pc = this.#link = this.#parting = undefined;
    this.#controls.connect(undefined);
    await pc?.switchOff();
    link?.onEnd();
  }

  #bind(ini: DosFile | undefined): void {
    this.#controls.bindings = readBindings(ini);
    const buttons = unreachable(this.#controls.bindings).join(", ");
    if (buttons) complainOnce(`A browser cannot use the key for ${buttons}. Change it in Options.`);
  }

  #keep(changes: Changes): void {
    if (changes.has(INI)) this.#bind(changes.get(INI));
    void this.#saves.save(changes);
  }

  #updatePause(): void {
    const isAway = document.hidden || document.querySelector("dialog[open]") !== null;
    const isPaused = isAway && !this.#link;
    this.#controls.connect(isAway ? undefined : this.#pc?.devices);
    this.#pc?.setPaused(isPaused);
    this.#speaker.setPaused(isPaused);
  }

  #cover(state: "loading" | "on" | "off" | "failed", invitation: string, text = ""): void {
    part("stage").dataset.state = state;
    part("invitation").textContent = invitation;
    part("printed").textContent = text;
    const cover = element("cover", HTMLButtonElement);
    cover.disabled = state === "loading";
    cover.hidden = state === "on";
    if (state === "on") part("screen").focus({ preventScroll: true });
  }
}
