// The audience's scores. Of people who tie, all are named or none is.

import { listed } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { fold } from "../../ui/fields.js";

/** @import { PersonView } from "../../protocol.js" */
/** @import { RoomUi } from "../room-ui.js" */
/** @typedef {{ place: number, score: number, people: PersonView[] }} Rank Those with one score. */

/**
 * The audience's size, this device's guests' scores, and the leaders.
 * @param {RoomUi} ui
 * @param {number} places How many to show. A tie that runs past twice as many is only counted.
 */
export function leaderboard({ room, shown }, places) {
  if (!room.audience) return null;
  const { audience, leaders = [], votes = 0 } = room;
  const own = shown.people
    .flatMap(({ role, person }) => (role === "audience" && person) || [])
    .map(({ name, score = 0 }) =>
      shown.isShared ? `${name}: ${score}` : words.playing.yourScore(score),
    );
  const top = ranks(leaders)
    .filter(({ place, score }) => score > 0 && place <= places)
    .map(({ place, score, people }) => {
      const lastPlace = place + people.length - 1;
      // During a game the server sends only the first few, so the tie may go on beyond them.
      const mayBeMore = lastPlace === leaders.length && lastPlace < audience;
      const who =
        lastPlace > 2 * places
          ? words.ending.tied(`${people.length}${mayBeMore ? "+" : ""}`)
          : listed(people.map(({ name }) => name));
      return h("li", { key: place }, who, " ", h("b", null, score));
    });
  return h(
    "div.leaderboard",
    null,
    h("p", null, icon("people"), [words.lobby.audience(audience), ...own].join(" · ")),
    votes > 0 && h("b.votes", null, words.playing.votes(votes)),
    top.length > 0 && h("ol", null, top),
  );
}

/**
 * Everyone's place and score, folded away. The server sends them all once a game is over.
 * @param {RoomUi} ui
 */
export function wholeAudience({ room, shown }) {
  const { leaders = [] } = room;
  if (!leaders.some(({ score }) => score)) return null;
  const items = ranks(leaders).flatMap(({ place, score, people }) =>
    people.map(({ id, name }) => {
      const props = {
        key: id,
        class: shown.people.some(({ person }) => person?.id === id) && "own",
      };
      return h(
        "li",
        props,
        h("small", null, `${place}.`),
        h("span", null, name),
        h("b", null, score),
      );
    }),
  );
  return fold(words.ending.wholeAudience(leaders.length), h("ol.whole-audience", null, items));
}

/**
 * @param {PersonView[]} leaders From the highest score down.
 * @returns {Rank[]}
 */
function ranks(leaders) {
  const scores = leaders.map(({ score = 0 }) => score);
  return [...new Set(scores)].map((score) => ({
    place: scores.indexOf(score) + 1,
    score,
    people: leaders.filter((_, index) => scores[index] === score),
  }));
}
