// Who each of this device's tokens was when the server last said. It outlasts a reload, so the
// device knows how many share it before its sockets answer, and can tell what changed meanwhile.

import { recall, remember } from "../../io/local-storage.js";
import { isAPerson } from "../state/shown-state.js";

/** @import { KnownRole } from "../../io/local-storage.js" */
/** @import { You } from "../../protocol.js" */
/**
 * @typedef {keyof typeof import("../../locales/en.js").default.roleChanges} RoleChange
 * A change that its person would not otherwise hear of.
 */

/** @type {Record<string, RoleChange>} By the role that a token had when the server dropped it. */
const LOSSES = {
  player: "seat_moved",
  claimant: "claim_declined",
  waiting: "turned_away",
  watcher: "no_longer_host",
};

/**
 * Whether a token may stand for someone who looks at this device. One that is unknown may (N34).
 * @param {string | null} token
 */
export function mayBeAPerson(token) {
  return token !== null && isAPerson(known(token)?.role ?? "player");
}

/**
 * Whether a token was the host's, or has yet to say.
 * @param {string} token
 */
export function mayBeTheHost(token) {
  return known(token)?.isHost !== false;
}

/**
 * Stores what a state says of its token.
 * @param {string} token
 * @param {You} you
 * @returns {RoleChange | undefined}
 */
export function noteRole(token, { role, host, person }) {
  const was = known(token);
  const now = { role, isHost: Boolean(host), wantsSeat: Boolean(person?.wants_seat) };
  if (JSON.stringify(was) !== JSON.stringify(now)) store(token, now);
  if (!was) return undefined;
  if (now.isHost !== was.isHost) return now.isHost ? "now_host" : "no_longer_host";
  return was.wantsSeat && !now.wantsSeat && role === "audience" ? "seat_declined" : undefined;
}

/**
 * What it means that the server no longer knows a token.
 * @param {string} token
 * @returns {RoleChange}
 */
export function meaningOfLoss(token) {
  return LOSSES[known(token)?.role ?? "player"] ?? "out_of_room";
}

/** @param {string} token */
function known(token) {
  return recall().roles?.[token];
}

/**
 * @param {string} token
 * @param {KnownRole} role
 */
function store(token, role) {
  const { rooms, roles } = recall();
  const held = Object.values(rooms).flatMap(({ tokens }) => tokens);
  const kept = Object.entries({ ...roles, [token]: role }).filter(([each]) => held.includes(each));
  remember({ roles: Object.fromEntries(kept) });
}
