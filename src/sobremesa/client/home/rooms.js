// The ways from the home page into a room.

import { GAMES } from "../games/index.js";
import { language } from "../i18n/language.js";
import { words } from "../i18n/words.js";
import { ask } from "../io/http.js";
import { keepTokens, recall, tokensOf } from "../io/local-storage.js";
import { Line } from "../room/connection/reconnecting-socket.js";

/** @import { RoomSummary, RoomList } from "../protocol.js" */
/** @typedef {RoomList} Found */

/**
 * @param {string} game
 * @param {string[]} [decks]
 */
export async function createRoom(game, decks) {
  const { code, host_token } = await ask("rooms", { body: { game, language, decks } });
  keepTokens(code, [host_token]);
  return code;
}

/** @param {string} game */
export async function createSoloGame(game) {
  const body = { game, language, rules: GAMES[game].quick };
  const { code, host_token } = await ask("rooms", { body });
  const name = recall().name ?? words.home.human;
  const { token } = await ask(`rooms/${code}/seats`, { body: { name, language } });
  keepTokens(code, [host_token, token]);
  const host = new Line(code, host_token, () => {});
  try {
    await host.control({ type: "add_bot", strength: "weak" });
    await host.control({ type: "add_bot", strength: "fair" });
    await host.control({ type: "start" });
  } finally {
    host.close();
  }
  return code;
}

/**
 * The owner may take up a game that this browser has no token for.
 * @param {string} code
 */
export async function takeUp(code) {
  if (!tokensOf(code).length) {
    keepTokens(code, [(await ask(`rooms/${code}/host`, { body: {} })).host_token]);
  }
  return code;
}

/**
 * The rooms that this browser has been in, and those that its key shows, as they change.
 * @param {number} everyMs
 * @returns {AsyncGenerator<Found>}
 */
export async function* findRooms(everyMs) {
  const visited = await Promise.all(Object.keys(recall().rooms).map(lookIn));
  const mine = visited.flatMap((room) => (room && room.status !== "over" ? room : []));
  yield { open: [], unfinished: mine };
  while (recall().owner || recall().guest) {
    /** @type {RoomList} */
    const { open, unfinished } = await ask("rooms").catch(() => ({ open: [], unfinished: [] }));
    yield { open, unfinished: without([...mine, ...without(unfinished, mine)], open) };
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
}

/**
 * @param {string} code
 * @returns {Promise<RoomSummary | null>}
 */
function lookIn(code) {
  return ask(`rooms/${code}`).catch((refusal) => {
    if (refusal.code === "room_not_found") keepTokens(code, []);
    return null;
  });
}

/**
 * @param {RoomSummary[]} rooms
 * @param {RoomSummary[]} others
 */
function without(rooms, others) {
  return rooms.filter((room) => !others.some((other) => other.code === room.code));
}
