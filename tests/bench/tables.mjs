// Many live tables on one relay, with the site's own channel. Prints each delay and the losses.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Channel, HOST } from "../../docs/assets/js/live/channel.js";
import { newKey } from "../../docs/assets/js/live/seal.js";

const [TABLES, PHONES, ACTS, PAUSE_MS] = [50, 6, 15, 2000];
const [relay, viewBytes] = process.argv.slice(2);
const view = randomBytes((Number(viewBytes) * 3) / 4).toString("base64");
const delays = [];

function opened(invitation, role, onText) {
  return new Promise((proceed) => {
    const stamps = { sent: 0, heard: {} };
    const channel = new Channel({ invitation, role }, newKey(), stamps, onText, () => {
      if (channel.socket.status === "online") proceed(channel);
    });
    channel.socket.open();
  });
}

async function seated() {
  const invitation = { relay, user: "", password: "", secret: newKey(), host_key: "" };
  const phones = [];
  const host = await opened(invitation, "host", (peer, text) => {
    const told = text === "ping" ? [peer] : phones.map(({ key }) => key);
    for (const key of told) host.send(key, `${text},${view}`);
  });
  const hear = (_, text) => {
    if (!text.startsWith("ping")) delays.push(performance.now() - Number.parseFloat(text));
  };
  for (let rank = 0; rank < PHONES; rank++) {
    phones.push(await opened({ ...invitation, host_key: host.key }, "guest", hear));
    phones.at(-1).send(HOST, "ping");
  }
  return phones;
}

async function play(phones, rank) {
  await sleep((rank * PAUSE_MS) / TABLES);
  for (const [at, phone] of phones.entries()) {
    sleep(at * 500).then(() => setInterval(() => phone.send(HOST, "ping"), 3000));
  }
  for (let act = 0; act < ACTS; act++) {
    phones[act % PHONES].send(HOST, String(performance.now()));
    await sleep(PAUSE_MS);
  }
}

const tables = [];
while (tables.length < TABLES) tables.push(await seated());
await sleep(1000);
await Promise.all(tables.map(play));
console.log(JSON.stringify({ delays, expected: TABLES * PHONES * ACTS }));
process.stdout.end(() => process.exit());
