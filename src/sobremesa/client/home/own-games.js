// This device's unfinished games, kept up to date while the home page is open.

import { ask } from "../io/http.js";
import { keepTokens, recall, tokensOf } from "../io/local-storage.js";
import { mayBeAPerson, mayBeTheHost } from "../room/connection/known-roles.js";

/** @import { RoomSummary } from "../protocol.js" */

const LOOK_AGAIN_MS = 10_000;
const LOOK_AGAIN_WHILE_HIDDEN_MS = 30_000;
const PASSING_PROBLEMS = ["unreachable", "storage_unavailable"];

/**
 * The games as they change, with those that wait for this device first.
 *
 * A room that has ended or been refused is not asked about again: one that has gone counts as a
 * wrong code, and a whole class may share the limit on those (N17).
 * @returns {AsyncGenerator<RoomSummary[]>}
 */
export async function* watchOwnGames() {
  /** @type {Map<string, RoomSummary | null>} */
  const latest = new Map();
  /** @param {string} code */
  const refresh = async (code) => {
    if (latest.get(code) === null) return;
    try {
      const room = await summaryOf(code);
      latest.set(code, room.status === "over" ? null : room);
    } catch (/** @type {any} */ refusal) {
      if (refusal.code === "room_not_found") keepTokens(code, []);
      if (!PASSING_PROBLEMS.includes(refusal.code)) latest.set(code, null);
    }
  };
  while (true) {
    const codes = Object.keys(recall().rooms);
    await Promise.all(codes.map(refresh));
    const games = codes.flatMap((code) => latest.get(code) ?? []);
    yield [
      ...games.filter(waitsForThisDevice),
      ...games.filter((room) => !waitsForThisDevice(room)),
    ];
    await timeToLookAgain();
  }
}

/**
 * Whether a game waits for a move from this device, or for its host to let someone back in.
 * @param {RoomSummary} room
 */
export function waitsForThisDevice({ your_turn, claims }) {
  return Boolean(your_turn || claims?.length);
}

/**
 * Asks about a room as each of this device's people, and as its host, until one is waited for.
 * @param {string} code
 */
async function summaryOf(code) {
  const tokens = tokensOf(code);
  const hosts = tokens.filter(mayBeTheHost);
  const [first = tokens[0], ...others] = new Set([...tokens.filter(mayBeAPerson), ...hosts]);
  /** @type {RoomSummary} */
  let room = await ask(`rooms/${code}`, { token: first });
  for (const token of others) {
    if (waitsForThisDevice(room)) break;
    if (room.awaited || hosts.includes(token)) room = await ask(`rooms/${code}`, { token });
  }
  return room;
}

/** Waits a while, or until the page comes back into view. */
function timeToLookAgain() {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", endIfVisible);
      resolve(undefined);
    };
    const endIfVisible = () => document.hidden || end();
    const timer = setTimeout(end, document.hidden ? LOOK_AGAIN_WHILE_HIDDEN_MS : LOOK_AGAIN_MS);
    document.addEventListener("visibilitychange", endIfVisible);
  });
}
