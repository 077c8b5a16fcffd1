// Who sits at a seat: one person, or with teams any number.

/** @import { MemberView, SeatView } from "../../protocol.js" */

/**
 * A team's members, or else the seat's one player or bot.
 * @param {SeatView} seat
 * @returns {MemberView[]}
 */
export function peopleAt(seat) {
  return isTeam(seat) ? (seat.members ?? []) : [seat];
}

/**
 * Everyone who has a seat and has not gone.
 * @param {SeatView[]} seats
 */
export function seatedPeople(seats) {
  return seats.filter(({ gone }) => !gone).flatMap(peopleAt);
}

/**
 * The numbers of the seats whose players have not gone.
 * @param {SeatView[]} seats
 */
export function presentSeats(seats) {
  return seats.flatMap(({ gone }, seat) => (gone ? [] : seat));
}

/**
 * The seats' names as a game numbers them, which is without the teams that are empty (G1).
 * @param {SeatView[]} seats
 */
export function namesInPlay(seats) {
  return seats.filter((seat) => seat.gone || peopleAt(seat).length).map(({ name }) => name);
}

/**
 * Whether it is a team of people, whose id is its own. A bot that is a team by itself is not.
 * @param {SeatView} seat
 */
export function isTeam({ id }) {
  return id < 0;
}

/**
 * Whether only bots are waited for, in a room whose bots leave no time to read along.
 * @param {Pick<import("./shown-state.js").SharedState, "room" | "seats" | "awaited">} state
 */
export function areBriskBotsPlaying({ room, seats, awaited }) {
  return Boolean(room.brisk) && awaited.length > 0 && awaited.every((seat) => seats[seat].bot);
}

/**
 * Whether a team decides this move by vote (G3). Any other is its captain's.
 * @param {{ type: string }} move
 */
export function isPick({ type }) {
  return type === "answer" || type === "guess";
}
