import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import express from "express";
import { ExpressPeerServer } from "peer";
import type { Settings } from "../src/site.ts";
import { SITE } from "./places.ts";

const LOOPBACK = "127.0.0.1";

export interface Server {
  origin: string;
  /** These name this server and no other. */
  settings: Settings;
  close(): void;
}

/** Serves the site in each of `folders`, with PeerJS's signalling server. Port 0 takes any. */
export async function serve(port: number, folders: string[] = ["/"]): Promise<Server> {
  const app = express();
  const server = createServer(app);
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)));
  });
  app.use("/signal", ExpressPeerServer(server));
  await once(server.listen(port, LOOPBACK), "listening");

  const address = server.address() as AddressInfo;
  const signalling = { host: LOOPBACK, port: address.port, path: "/signal", secure: false };
  const settings = { signalling, iceServers: [] };
  for (const folder of folders) {
    app.get(`${folder}settings.json`, (_, response) => void response.json(settings));
    app.use(folder, express.static(SITE));
  }
  return {
    origin: `http://${LOOPBACK}:${address.port}`,
    settings,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
