// Who is known to be offline, and whether people are gathered or play a turn at a time. A device
// that is itself offline cannot tell.

import { noteVisit, visitTo } from "../../io/local-storage.js";
import { peopleAt } from "../state/seats.js";

/** @import { Presence } from "../../protocol.js" */
/** @import { RoomUi } from "../room-ui.js" */

const FEWEST_GATHERED = 3;
/** At a party most phones may be asleep at once, so that alone does not end it. */
const GATHERING_LASTS_MS = 30 * 60_000;

/**
 * @param {RoomUi} ui
 * @param {number} id A person's.
 */
export function isAway({ shown }, id) {
  return !shown.problem && shown.presence?.online.includes(id) === false;
}

/**
 * Whether a seat's player is offline, or all of its team.
 * @param {RoomUi} ui
 * @param {number} seat
 */
export function isOffline(ui, seat) {
  const place = ui.state.seats[seat];
  const people = peopleAt(place);
  return !place.bot && people.length > 0 && people.every(({ id }) => isAway(ui, id));
}

/**
 * Whether the game is being played live, so that one who is away holds the others up (N5, N6).
 * Otherwise people take a turn when they can, and being away is nothing to mend.
 * @param {RoomUi} ui
 */
export function isGathering({ shown, room }) {
  if (shown.timer || shown.clock || room.teams || room.audience) return true;
  const gatheredAt = visitTo(room.code)?.gatheredAt ?? -Infinity;
  return hasSeveral(shown.presence) || Date.now() - gatheredAt < GATHERING_LASTS_MS;
}

/**
 * Remembers that several players are online, or were until now. It outlasts a reload.
 * @param {string} code
 * @param {Presence | null} before
 * @param {Presence} now
 */
export function noteGathering(code, before, now) {
  if (hasSeveral(before) || hasSeveral(now)) noteVisit(code, { gatheredAt: Date.now() });
}

/** @param {Presence | null} presence */
function hasSeveral(presence) {
  return (presence?.online.length ?? 0) >= FEWEST_GATHERED;
}
