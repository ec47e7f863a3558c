import { addressOf } from "../site.ts";
import { SOURCE_RATE } from "./queue.ts";

export class Speaker {
  #context?: AudioContext;
  #node?: Promise<AudioWorkletNode>;
  #isPaused = false;

  constructor() {
    // A guest's game starts with no click, and browsers allow sound only after one.
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.setPaused(this.#isPaused), true);
    }
  }

  /** A port for one PC's samples. */
  async connect(): Promise<MessagePort> {
    const node = await (this.#node ??= this.#open());
    const { port1, port2 } = new MessageChannel();
    node.port.postMessage(port1, [port1]);
    return port2;
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    void (isPaused ? this.#context?.suspend() : this.#context?.resume());
  }

  async #open(): Promise<AudioWorkletNode> {
    if (!isSecureContext) throw new Error("browsers need an https address for it");
    const context = (this.#context = new AudioContext({ sampleRate: SOURCE_RATE }));
    await context.audioWorklet.addModule(addressOf("speaker.js"));
    const node = new AudioWorkletNode(context, "speaker", { numberOfInputs: 0 });
    node.port.onmessage = () => performance.mark("sound gap");
    node.connect(context.destination);
    return node;
  }
}
