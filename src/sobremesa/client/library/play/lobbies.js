// The lobbies that this browser hosts, and putting a deck in one.

import { ask } from "../../io/http.js";
import { keepTokens, recall, tokensOf } from "../../io/local-storage.js";
import { mayBeTheHost } from "../../room/connection/known-roles.js";
import { ReconnectingSocket } from "../../room/connection/reconnecting-socket.js";
import { refusal } from "../api.js";
import { GAME_OF } from "../decks.js";

/** @import { RoomState, RoomSummary } from "../../protocol.js" */
/** @import { DeckSummary } from "../protocol.js" */
/** @typedef {{ code: string, token: string, people: number }} Lobby */

/** @returns {Promise<Lobby[]>} The one that was visited last comes first. */
export async function hostedLobbies() {
  const found = await Promise.all(Object.keys(recall().rooms).map(hostedLobby));
  return found.flatMap((lobby) => lobby ?? []);
}

/**
 * Adds a deck to those that a lobby has chosen. If it is for the other game, that is chosen too.
 * @param {Lobby} lobby
 * @param {DeckSummary} entry
 */
export function putInLobby({ code, token }, { name, kind }) {
  return withSocket(code, token, ({ room }, socket) => {
    const game = GAME_OF[kind];
    const decks = [name, ...(room.game === game ? room.decks : [kind])];
    return socket.send({ type: "control", control: { type: "configure", game, decks } });
  });
}

/**
 * @param {string} code
 * @returns {Promise<Lobby | null>}
 */
async function hostedLobby(code) {
  const tokens = tokensOf(code).filter(mayBeTheHost);
  if (!tokens.length) return null;
  /** @type {RoomSummary | null} */
  const summary = await ask(`rooms/${code}`).catch((error) => {
    // Asking again and again for rooms that are gone would be taken for guessing codes.
    if (error.code === "room_not_found") keepTokens(code, []);
    return nullIfGone(error);
  });
  if (summary?.status !== "lobby") return null;
  for (const token of tokens) {
    const state = await withSocket(code, token, async (first) => first).catch(nullIfGone);
    if (state?.controls.some(({ type }) => type === "configure")) {
      return { code, token, people: peopleIn(state) };
    }
  }
  return null;
}

/** @param {RoomState} state */
function peopleIn({ seats, room }) {
  return seats
    .filter(({ gone, bot }) => !gone && !bot)
    .reduce((sum, { members }) => sum + (members?.length ?? 1), room.audience ?? 0);
}

/**
 * Connects for as long as a task takes, and gives up if the connection has a problem.
 * @template T
 * @param {string} code
 * @param {string} token
 * @param {(state: RoomState, socket: ReconnectingSocket) => Promise<T>} task
 * @returns {Promise<T>}
 */
function withSocket(code, token, task) {
  /** @type {ReconnectingSocket} */
  let socket;
  return new Promise((resolve, reject) => {
    socket = new ReconnectingSocket(code, token, {
      onstate: (state, isFirst) => isFirst && task(state, socket).then(resolve, reject),
      onproblem: () => {
        const { problem } = socket;
        if (problem) reject(refusal(problem === "offline" ? "unreachable" : problem));
      },
    });
  }).finally(() => socket.close());
}

/** @param {{ code: string }} error */
function nullIfGone(error) {
  if (["room_not_found", "room_unreadable", "bad_token"].includes(error.code)) return null;
  throw error;
}
