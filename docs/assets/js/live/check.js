// Trying a relay as a table would use it, to say what is wrong with it.
import { newKey, tableName } from "./seal.js";
import { connect, isRefusal } from "./socket.js";

const PATIENCE_MS = 6000;

/**
 * @param {import("./socket.js").Access} access
 * @returns {Promise<"ok" | "unreachable" | "refused" | "mute" | "no-echo">}
 */
export async function checkRelay(access) {
  const client = connect(access);
  const topic = `odyssey/${tableName(newKey())}/essai`;
  /** @type {"unreachable" | "mute" | "no-echo"} What to say if it goes no further. */
  let failure = "unreachable";
  client.stream.on("connect", () => {
    failure = "mute";
  });
  client.on("connect", () => {
    failure = "no-echo";
    client.subscribe(topic, () => client.connected && client.publish(topic, "essai"));
  });
  try {
    return await new Promise((conclude) => {
      client.on("message", () => conclude("ok"));
      client.on("error", (error) => isRefusal(error) && conclude("refused"));
      client.on("close", () => conclude(failure));
      setTimeout(() => conclude(failure), PATIENCE_MS);
    });
  } finally {
    client.end(true);
  }
}
