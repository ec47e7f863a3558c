import type { CommandInterface, Emulators } from "emulators";
import type { MessageHandler, Net, ServerMessage } from "emulators/dist/types/protocol/protocol";
import type { Bytes, Changes, Files } from "../files.ts";
import type { DosLayout } from "../input/layout.ts";
import { addressOf } from "../site.ts";
import { dosboxConfig, ENDED, FAILED, PEER_NUMBERS, STARTED, type Role } from "./config.ts";
import type { EmulatorMessage, FilesChanged, ReportFiles, WriteFiles } from "./messages.ts";

/** From emulators.js, which the page loads as a script of its own. */
declare const emulators: Emulators;

const SESSION = "game";
const SCREEN_WIDTH = 320;

/** Carries IPX packets to and from the other PC. */
export interface Cable {
  readonly role: Role;
  send(packet: Bytes): void;
  onPacket?: (packet: Bytes) => void;
}

export interface Ending {
  /** What the game printed. */
  text: string;
  isFailure: boolean;
}

export interface PcOptions {
  dosbox: WebAssembly.Module;
  files: Files;
  arguments: string;
  layout: DosLayout;
  sound: MessagePort | undefined;
  cable: Cable | undefined;
  /** The network is up and the game is about to load. */
  onStart(): void;
  /** 320 by 200 pixels of three bytes. */
  onPicture(rgb: Uint8Array): void;
  onChanges(changes: Changes): void;
  onEnd(ending: Ending): void;
}

/** One run of the game, on an emulated PC of its own. */
export class Pc {
  readonly #worker = new Worker(addressOf("emulator.js"));
  readonly #options: PcOptions;
  #emulator?: CommandInterface;
  #tellEmulator?: MessageHandler;
  #onReport?: () => void;
  #console = "";
  #hasStarted = false;
  #hasEnded = false;

  private constructor(options: PcOptions) {
    this.#options = options;
  }

  static async switchOn(options: PcOptions): Promise<Pc> {
    const pc = new Pc(options);
    try {
      await pc.#boot();
    } catch (error) {
      pc.#worker.terminate();
      throw error;
    }
    return pc;
  }

  /** The keyboard and the mouse. */
  get devices(): CommandInterface | undefined {
    return this.#emulator;
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) this.#emulator?.pause();
    else this.#emulator?.resume();
  }

  write(files: Files): void {
    this.#worker.postMessage({ name: "write-files", props: { files } } satisfies WriteFiles);
  }

  /** Reports the last changes to the disk first. */
  async switchOff(): Promise<void> {
    this.#hasEnded = true;
    await new Promise<void>((resolve) => {
      this.#onReport = resolve;
      this.#worker.onerror = () => resolve();
      this.#worker.postMessage({ name: "report-files", props: {} } satisfies ReportFiles);
    });
    this.#tellEmulator?.("ws-exit", { sessionId: SESSION });
    this.#worker.terminate();
  }

  async #boot(): Promise<void> {
    const { dosbox, layout, sound, cable } = this.#options;
    const broken = new Promise<never>((_, reject) => {
      this.#worker.onerror = (event) => reject(new Error(event.message || "it did not load"));
    });
    this.#worker.onmessage = ({ data }: MessageEvent<FilesChanged | EmulatorMessage>) => {
      this.#receive(data);
    };
    const install = { module: dosbox, audioPort: sound };
    this.#send("wc-install", install, sound ? [sound] : []);

    const config = dosboxConfig(this.#options.arguments, layout, cable?.role);
    const started = emulators.backend([config], {
      sessionId: SESSION,
      net: cable ? this.#plugIn(cable) : null,
      sendMessageToServer: (name, props, transfer) => this.#send(name, props, transfer),
      initMessageHandler: (handler) => (this.#tellEmulator = handler),
    });
    const emulator = (this.#emulator = await Promise.race([started, broken]));
    this.#worker.onerror = (event) => this.#end(`The emulator stopped: ${event.message}`, true);
    emulator.events().onStdout((text) => this.#print(text));
    emulator.events().onFrame((rgb) => {
      if (rgb && emulator.width() === SCREEN_WIDTH) this.#options.onPicture(rgb);
    });
  }

  /** Packets go straight in, because the emulator's polling slows down in a hidden tab. */
  #plugIn(cable: Cable): Net {
    const own = PEER_NUMBERS[cable.role];
    const other = PEER_NUMBERS[cable.role === "host" ? "guest" : "host"];
    const deliver = (peerId: number, packet: Uint8Array): void => {
      this.#send("wc-net-received", { peerId, data: packet.slice().buffer });
    };
    cable.onPacket = (packet) => {
      if (this.#emulator) deliver(other, packet);
    };
    const net: Omit<Net, `${string}Alias${string}`> = {
      peerId: own,
      connected: new Set([other]),
      wait: () => undefined,
      disconnect: () => undefined,
      recvBinary: () => null,
      sendBinary: (packet, to) => {
        // The host is a client of its own IPX server.
        if (to === own) deliver(own, packet);
        else cable.send(packet.slice());
        return packet.length;
      },
    };
    return net as Net;
  }

  #send(name: string, props: object, transfer: Transferable[] = []): void {
    this.#worker.postMessage({ name, props: { ...props, sessionId: SESSION } }, transfer);
  }

  #receive(message: FilesChanged | EmulatorMessage): void {
    if (message.name === "files-changed") {
      this.#options.onChanges(message.props.changes);
      if (message.props.wasAsked) this.#onReport?.();
      return;
    }
    if (message.name === "ws-ready") this.write(this.#options.files);
    if (message.name === "ws-exit") this.#end("The emulator stopped.", true);
    this.#tellEmulator?.(message.name as ServerMessage, message.props);
  }

  #print(text: string): void {
    this.#console += text;
    const [, sinceStart] = this.#console.split(STARTED);
    if (sinceStart === undefined) return;
    if (!this.#hasStarted) this.#options.onStart();
    this.#hasStarted = true;
    const [printed = "", afterEnd] = sinceStart.split(ENDED);
    if (afterEnd === undefined) return;
    this.#end(printed.replace(FAILED, "").trim(), printed.includes(FAILED));
  }

  #end(text: string, isFailure: boolean): void {
    if (!this.#hasEnded) this.#options.onEnd({ text, isFailure });
    this.#hasEnded = true;
  }
}
