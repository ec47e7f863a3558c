/** Samples a second, as the emulator makes them. */
export const SOURCE_RATE = 44100;

const CAPACITY = 1 << 15;
const FIRST_RESERVE = 0.05 * SOURCE_RATE;
const LARGEST_RESERVE = 0.2 * SOURCE_RATE;
/** The most that playing is sped up or slowed down: a twelfth of a semitone. */
const LARGEST_BEND = 0.005;
/** How much of a sample is left one sample later, when there is nothing to play. */
const FADE = 0.995;

/**
 * Turns the emulator's bursts of samples into a steady stream. It keeps a reserve, which grows
 * whenever it runs out, and bends the speed slightly because the sound card has its own clock.
 */
export class SoundQueue {
  readonly #ring = new Float32Array(CAPACITY);
  readonly #step: number;
  #written = 0;
  #played = 0;
  #reserve = FIRST_RESERVE;
  #averageHeld = FIRST_RESERVE;
  #isFilling = true;
  #last = 0;

  constructor(outputRate: number) {
    this.#step = SOURCE_RATE / outputRate;
  }

  push(samples: Float32Array): void {
    for (const sample of samples) this.#ring[this.#written++ % CAPACITY] = sample;
    if (this.#held() > 3 * this.#reserve) this.#played = this.#written - this.#reserve;
  }

  /** Returns whether the sound broke off just now. */
  fill(output: Float32Array): boolean {
    const wasPlaying = !this.#isFilling;
    this.#isFilling &&= this.#held() < this.#reserve;
    this.#averageHeld += (this.#held() - this.#averageHeld) / 200;
    const excess = Math.min(1, (2 * (this.#averageHeld - this.#reserve)) / this.#reserve);
    const step = this.#step * (1 + LARGEST_BEND * Math.max(-1, excess));
    for (let at = 0; at < output.length; at++) {
      this.#isFilling ||= this.#held() < 2;
      output[at] = this.#last = this.#isFilling ? this.#last * FADE : this.#take(step);
    }
    const brokeOff = wasPlaying && this.#isFilling;
    if (brokeOff) this.#reserve = Math.min(LARGEST_RESERVE, this.#reserve * 1.25);
    return brokeOff;
  }

  #held(): number {
    return this.#written - this.#played;
  }

  #take(step: number): number {
    const whole = Math.floor(this.#played);
    const before = this.#ring[whole % CAPACITY] ?? 0;
    const after = this.#ring[(whole + 1) % CAPACITY] ?? 0;
    const sample = before + (after - before) * (this.#played - whole);
    this.#played += step;
    return sample;
  }
}
