// The audio worklet. The page hands it a port on which the emulator's worker sends samples.

import { SoundQueue } from "../sound/queue.ts";

class Speaker extends AudioWorkletProcessor {
  #queue = new SoundQueue(sampleRate);

  constructor() {
    super();
    this.port.onmessage = ({ data: source }: MessageEvent<MessagePort>) => {
      this.#queue = new SoundQueue(sampleRate);
      source.onmessage = ({ data }: MessageEvent<Float32Array>) => this.#queue.push(data);
    };
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    const output = outputs[0]?.[0];
    if (output && this.#queue.fill(output)) this.port.postMessage("gap");
    return true;
  }
}

registerProcessor("speaker", Speaker);
