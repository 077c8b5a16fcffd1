// What an answer gives the characters to talk about. Each speaks for their own category.

import { longestStreak } from "../../../room/show/occasions.js";
import { isToldBriefly } from "../bot-turns.js";

/** @import { Topic } from "../../../room/show/show.js" */
/** @import { PlayingState } from "../index.js" */
/** @import { Answered } from "../protocol.js" */
/** @import { Step } from "./index.js" */

/** A game for more tokens than this would use up the lines for plain answers, so half go unsaid. */
const MOST_TOKENS_OF_A_SHORT_GAME = 3;

/**
 * @param {Step} step
 * @returns {Topic[]} The best first.
 */
export function topics(step) {
  const { after, events } = step;
  const answered = events.find((event) => event.type === "answered");
  if (!answered || (isToldBriefly(answered, after) && after.status !== "over")) return [];
  const ofAnswers = [...aboutTheTable(step, answered), ...aboutOnePlayer(step, answered)];
  return [
    ...aboutPrizes(step, answered),
    ...ofAnswers.map((topic) => ({ speaker: answered.category, ...topic })),
  ];
}

/**
 * @param {Step} step
 * @param {Answered} answered
 */
function* aboutPrizes({ after, events, comebacks }, { category }) {
  const name = (/** @type {number} */ seat) => after.seats[seat].name;
  const [won, ...alsoWon] = events.filter((event) => event.type === "token_won");
  const lost = events.find((event) => event.type === "token_lost");
  const speaker = won?.category ?? category;
  const { winners } = after.view;
  if (winners.length === 1) yield { speaker, kind: "win", about: { name: name(winners[0]) } };
  if (!won) return;
  const about = { name: name(won.seat) };
  if (lost && !isChild(after, lost.seat)) {
    yield { speaker, kind: "stolen", about: { ...about, rival: name(lost.seat) } };
  }
  if (comebacks.includes(won.seat)) yield { speaker, kind: "comeback", about };
  if (!alsoWon.length) yield { speaker, kind: "token", about };
}

/**
 * Answers on the side count too, so that a miss is shared only if everyone missed.
 * @param {Step} step
 * @param {Answered} answered
 */
function* aboutTheTable({ after, streaks }, { number, answers, right }) {
  const { tally, teams } = after.room;
  const counts = tally?.number === number ? tally.counts : [];
  const votes = counts.reduce((sum, count) => sum + count, 0);
  const rightVotes = counts[right] ?? 0;
  const knew = answers.flatMap(({ seat, option }) => (option === right ? seat : []));
  const areSeveral = answers.length > 1 || votes > 1;
  if (areSeveral && !knew.length && !rightVotes) yield { kind: "allMissed" };
  const longest = longestStreak(knew, streaks);
  if (longest) {
    yield { kind: "streak", about: { name: after.seats[longest.seat].name, count: longest.count } };
  }
  if (areSeveral && knew.length === answers.length && rightVotes === votes)
    yield { kind: "allRight" };
  if (areSeveral && knew.length === 1 && (teams ? answers.length > 1 : !rightVotes)) {
    yield { kind: "onlyOne", about: { name: after.seats[knew[0]].name } };
  }
}

/**
 * A child's miss gets a gentle line or none.
 * @param {Step} step
 * @param {Answered} answered
 */
function* aboutOnePlayer({ before, after, streaksBefore }, { number, answers, right }) {
  if (answers.length !== 1) return;
  const [{ seat, option }] = answers;
  const about = { name: after.seats[seat].name };
  const isRight = option === right;
  const isChildsMiss = !isRight && isChild(after, seat);
  if (isChildsMiss || option === null) {
    yield { kind: isChildsMiss ? "gentle" : "timeUp", about };
    return;
  }
  const ended = !isRight && longestStreak([seat], streaksBefore);
  const wasForToken = before.view.question?.for_token && !before.view.duel;
  if (!isRight && wasForToken) yield { kind: "tokenMissed", about };
  if (ended) yield { kind: "streakEnded", about: { ...about, count: ended.count } };
  const isShortGame = after.room.rules.tokens_to_win <= MOST_TOKENS_OF_A_SHORT_GAME;
  if (isShortGame || number % 2) yield { kind: isRight ? "right" : "wrong", about };
}

/**
 * @param {PlayingState} state
 * @param {number} seat
 */
function isChild({ seats }, seat) {
  return seats[seat].level === "young" || seats[seat].level === "child";
}
