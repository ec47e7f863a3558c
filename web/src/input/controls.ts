import { keyFor, readBindings, type Bindings, type Button, type Seat } from "./bindings.ts";
import type { Key } from "./keys.ts";

/** The part of the emulator that takes input. */
export interface Devices {
  sendKeyEvent(key: number, isDown: boolean): void;
  sendMouseMotion(x: number, y: number): void;
  sendMouseButton(button: number, isDown: boolean): void;
}

/** Joins every device into the PC's one keyboard and mouse. A key is down while any holds it. */
export class Controls {
  bindings: Bindings = readBindings(undefined);
  #devices?: Devices;
  readonly #keysByHolder = new Map<string, Key[]>();
  readonly #mouseButtons = new Set<number>();

  get isLive(): boolean {
    return this.#devices !== undefined;
  }

  connect(devices: Devices | undefined): void {
    if (devices === this.#devices) return;
    this.releaseAll();
    this.#devices = devices;
  }

  /** From now on `holder` holds these keys and no others. */
  hold(holder: string, keys: Key[]): void {
    if (!this.#devices) return;
    const before = this.#held();
    this.#keysByHolder.set(holder, keys);
    const after = this.#held();
    for (const key of before) if (!after.has(key)) this.#devices.sendKeyEvent(key.number, false);
    for (const key of after) if (!before.has(key)) this.#devices.sendKeyEvent(key.number, true);
  }

  holdButtons(holder: string, seat: Seat, buttons: Button[]): void {
    const keys = buttons.flatMap((button) => keyFor(this.bindings, seat, button) ?? []);
    this.hold(holder, keys);
  }

  /** In fractions of the screen. */
  point(x: number, y: number): void {
    this.#devices?.sendMouseMotion(x, y);
  }

  /** 0 is the left button and 1 the right. */
  setMouseButton(button: number, isDown: boolean): void {
    if (this.#mouseButtons.has(button) === isDown) return;
    if (isDown) this.#mouseButtons.add(button);
    else this.#mouseButtons.delete(button);
    this.#devices?.sendMouseButton(button, isDown);
  }

  releaseAll(): void {
    for (const holder of this.#keysByHolder.keys()) this.hold(holder, []);
    for (const button of this.#mouseButtons) this.setMouseButton(button, false);
  }

  #held(): Set<Key> {
    return new Set([...this.#keysByHolder.values()].flat());
  }
}
