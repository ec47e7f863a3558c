import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo, newCode } from "../src/link/code.ts";
import { lawn } from "./support/lawn.ts";
import { HOME, server, visit } from "./support/site.ts";
import type { Visitor } from "./support/visitor.ts";

async function makeRoom(host: Visitor): Promise<string> {
  await host.press("Play a friend");
  await host.press("Make a room");
  await host.reads("Waiting for your friend");
  return host.page.inputValue("#room-link");
}

/** What the page sends takes 50 ms, and nothing gets through in the first 4 seconds. */
const POOR_LINE = `{
  const send = RTCDataChannel.prototype.send;
  let opens;
  RTCDataChannel.prototype.send = function (data) {
    opens ??= Date.now() + 4000;
    const deliver = () => this.readyState == "open" && send.call(this, data);
    setTimeout(deliver, Math.max(50, opens - Date.now()));
  };
}`;

test("two browsers finish a match with one checksum, on a poor line and with one tab hidden", async (t) => {
  const host = await visit(t, {
    settings: { arguments: "/DEMO /SEED:7 /GARDEN:LAWN.GDN" },
    saved: { "LAWN.GDN": lawn(10) },
  });
  const address = await makeRoom(host);
  await host.setHidden(true);
  const guest = await visit(t, {
    address,
    settings: { arguments: "/DEMO" },
    prepare: (context) => context.addInitScript(POOR_LINE),
  });
  const result = await guest.ending();
  await host.setHidden(false);
  assert.match(result, /^fruit result=\S+ ticks=\d+ state=\w{8}$/);
  assert.equal(await host.ending(), result);
});

test("a link leads to the lobby, a third finds the room full, and leaving is told", async (t) => {
  const host = await visit(t);
  const address = await makeRoom(host);
  const guest = await visit(t, { address });
  await guest.sees("is choosing");
  await host.sees("Grunion");

  const third = await visit(t);
  await third.press("Play a friend");
  await third.page.fill("#code", address.slice(-23).toLowerCase());
  await third.press("Join");
  await third.reads("That room is full");

  await guest.page.goto("about:blank");
  await host.reads("Your friend has left.");
  await host.reads("Play a friend");
  assert.equal(await host.ending(), "Your friend has left.");
});

test("another version is refused, and both are told", async (t) => {
  const host = await visit(t);
  const guest = await visit(t, {
    address: await makeRoom(host),
    prepare: (context) =>
      context.route("**/release-*/*.js", async (route) => {
        const response = await route.fetch();
        const body = (await response.text()).replace(/version:"\w{12}"/, 'version:"older"');
        await route.fulfill({ response, body });
      }),
  });
  await guest.reads("That room has another version of the game.");
  await host.reads("Your friend has another version of the game.");
});

test("a wrong code and a malformed one each get their message", async (t) => {
  const guest = await visit(t, { address: linkTo(HOME, newCode()) });
  await guest.reads("No room has that code.");
  await guest.page.goto(linkTo(HOME, "ABC&EXIT"));
  await guest.reads('That is not a room code: none has "&" in it.');
  await guest.page.fill("#code", "<b>");
  await guest.press("Join");
  await guest.reads('none has "<" in it.');
});

test("a server that does not answer is named, to host and guest", async (t) => {
  const signalling = { ...server.settings.signalling, path: "/nothing-here" };
  const visitor = await visit(t, { settings: { signalling } });
  const message = "The server that finds rooms, 127.0.0.1, cannot be reached.";
  await visitor.press("Play a friend");
  await visitor.press("Make a room");
  await visitor.reads(message);
  await visitor.page.reload();
  await visitor.page.goto(linkTo(HOME, newCode()));
  await visitor.reads(message);
});
