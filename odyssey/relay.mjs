// The relay of `odyssey relay` and `odyssey serve`: the aedes broker, on a WebSocket.
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const MOST_BYTES = 1_050_000;
const MOST_CONNECTIONS = 500;

const [tools, host, port] = process.argv.slice(2);

// The packages lie in the tools' folder, which an installed command is not in.
const installed = createRequire(pathToFileURL(`${tools}/`));
/** @type {typeof import("aedes")} */
const { Aedes } = await import(pathToFileURL(installed.resolve("aedes")).href);
const { WebSocketServer, createWebSocketStream } = installed("ws");

/** @typedef {{send: (bytes: Buffer, done: () => void) => void}} Socket */

/** A packet is written in five parts, each of which would wake the phone. @param {Socket} socket */
const inOneFrame =
  (socket) => (/** @type {{chunk: Buffer}[]} */ parts, /** @type {() => void} */ done) =>
    socket.send(Buffer.concat(parts.map(({ chunk }) => chunk)), done);

const broker = await Aedes.createBroker({
  authorizePublish(_, packet, done) {
    packet.retain = false;
    done(packet.topic.startsWith("odyssey/") ? null : new Error("Not a table's topic"));
  },
});
const server = createServer((_, response) => {
  response.writeHead(426, { "content-type": "text/plain; charset=utf-8" });
  response.end("Ceci est un relais : donnez son adresse, en ws://, à « Ouvrir la table ».\n");
});
server.maxConnections = MOST_CONNECTIONS;
new WebSocketServer({ server, maxPayload: MOST_BYTES }).on(
  "connection",
  (/** @type {Socket} */ socket, /** @type {import("node:http").IncomingMessage} */ request) =>
    broker.handle(createWebSocketStream(socket, { writev: inOneFrame(socket) }), request),
);
server.listen(Number(port), host);

// Its input closes when the command that started it is gone, however that ended.
await once(process.stdin.resume(), "end");
process.exit();
