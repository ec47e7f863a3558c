// Two browsers meet through a PeerJS signalling server, and then talk over WebRTC.
//
// The guest calls with its version. The host answers with one word: "welcome" once its PC is up,
// or "full" or "version". After that, binary messages are IPX packets and "bye" ends the link.

import { Peer, type DataConnection } from "peerjs";
import type { Bytes } from "../files.ts";
import type { Role } from "../pc/config.ts";
import type { Cable } from "../pc/pc.ts";
import type { Settings } from "../site.ts";

const SERVER_PATIENCE_MS = 15_000;
const CALL_PATIENCE_MS = 30_000;
const RETRY_MS = 3000;
const IPX_HEADER = 30;
/** The emulator's buffer. */
const LARGEST_PACKET = 1424;

const NO_SUCH_ROOM = "No room has that code. It may have closed: ask your friend for a new link.";
const FULL = "That room is full: two people are playing in it already.";
const NO_ROUTE = "The room was found, but your two networks allow no connection between them.";
const NO_WEBRTC = "This browser has no WebRTC, which playing a friend needs.";
const LEFT = "Your friend has left.";
const otherVersion = (whose: string): string =>
  `${whose} has another version of the game. Reload both pages and make a new link.`;

export interface RoomEvents {
  /** The host's room can be called. */
  onOpen(): void;
  /** Both are here, and this PC should start. */
  onFriend(): void;
  onNotice(text: string): void;
  /** The room has closed, for this reason. */
  onClose(reason: string): void;
}

export class Room implements Cable {
  readonly role: Role;
  onPacket?: (packet: Bytes) => void;
  readonly #peer: Peer;
  readonly #events: RoomEvents;
  readonly #version: string;
  #friend?: DataConnection;
  #deadline?: number;
  #wasOpen = false;
  #isClosed = false;

  constructor(role: Role, code: string, version: string, settings: Settings, events: RoomEvents) {
    this.role = role;
    this.#events = events;
    this.#version = version;
    const { signalling, iceServers } = settings;
    const options = { ...signalling, config: { iceServers } };
    const name = `twoup-${code}`;
    // A guest names itself too, which saves asking the server for a name.
    const guestName = `guest-${crypto.getRandomValues(new Uint32Array(3)).join("-")}`;
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- PeerJS does not export the class
    const peer = (this.#peer = new Peer(role === "host" ? name : guestName, options));

    const noServer = `The server that finds rooms, ${signalling.host}, cannot be reached.`;
    this.#giveUpAfter(SERVER_PATIENCE_MS, noServer);
    peer.once("open", () => {
      this.#wasOpen = true;
      clearTimeout(this.#deadline);
      if (role === "host") events.onOpen();
      else this.#call(name);
    });
    peer.on("connection", (caller) => {
      if (role === "host") caller.on("open", () => this.#answer(caller));
      else caller.close();
    });
    // A phone drops the server while its owner is away sending the link.
    peer.on("disconnected", () => {
      setTimeout(() => {
        if (!this.#isClosed && peer.disconnected) peer.reconnect();
      }, RETRY_MS);
    });
    peer.on("error", ({ type }) => {
      if (this.#friend) return;
      if (type === "browser-incompatible") this.#fail(NO_WEBRTC);
      else if (type === "webrtc" && role === "guest") this.#fail(NO_ROUTE);
      else if (type === "peer-unavailable" && role === "guest") this.#fail(NO_SUCH_ROOM);
      else if (role === "guest" || !this.#wasOpen) this.#fail(noServer);
      else if (type === "network") events.onNotice(`${noServer} Trying again.`);
    });
  }

  /** Tells the guest that the host's PC can be called. */
  welcome(): void {
    if (this.role === "host") this.#say("welcome");
  }

  send(packet: Bytes): void {
    this.#say(packet.buffer);
  }

  leave(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#deadline);
    this.#say("bye");
    // Closing at once could drop the farewell.
    setTimeout(() => this.#peer.destroy(), 500);
  }

  #say(message: string | ArrayBuffer): void {
    if (this.#friend?.open) void this.#friend.send(message);
  }

  #call(name: string): void {
    this.#giveUpAfter(CALL_PATIENCE_MS, NO_ROUTE);
    const metadata = this.#version;
    const host = this.#peer.connect(name, { serialization: "raw", reliable: false, metadata });
    host.on("error", () => {
      if (!this.#friend) this.#fail(NO_ROUTE);
    });
    host.once("data", (answer) => {
      if (answer === "welcome") this.#befriend(host);
      else if (answer === "full") this.#fail(FULL);
      else this.#fail(answer === "version" ? otherVersion("That room") : LEFT);
    });
  }

  #answer(caller: DataConnection): void {
    if (this.#friend) {
      void caller.send("full");
    } else if (caller.metadata !== this.#version) {
      void caller.send("version");
      this.#events.onNotice(otherVersion("Your friend"));
    } else {
      this.#befriend(caller);
    }
  }

  #befriend(friend: DataConnection): void {
    if (this.#isClosed) return;
    clearTimeout(this.#deadline);
    this.#friend = friend;
    friend.on("close", () => this.#fail(LEFT));
    friend.on("data", (data) => {
      if (data === "bye") this.#fail(LEFT);
      if (!(data instanceof ArrayBuffer)) return;
      const isPacket = data.byteLength >= IPX_HEADER && data.byteLength <= LARGEST_PACKET;
      if (isPacket) this.onPacket?.(new Uint8Array(data));
    });
    this.#events.onFriend();
  }

  #giveUpAfter(milliseconds: number, reason: string): void {
    this.#deadline = window.setTimeout(() => this.#fail(reason), milliseconds);
  }

  #fail(reason: string): void {
    if (this.#isClosed) return;
    this.leave();
    this.#events.onClose(reason);
  }
}
