// The cards that the host can choose from: decks, the guests' own, ages and a country.

import { countryName, ELSEWHERE } from "../../i18n/country.js";
import { listed } from "../../i18n/language.js";
import { words as common } from "../../i18n/words.js";
import { addressOf } from "../../io/http.js";
import { recall } from "../../io/local-storage.js";
import { countryField } from "../../ui/country-field.js";
import { h } from "../../ui/dom.js";
import { field, fold, select, toggle } from "../../ui/fields.js";
import { words } from "./words.js";

/** @import { Game } from "../../games/game.js" */
/** @import { DeckSummary } from "../../protocol.js" */
/** @import { RoomUi } from "../room-ui.js" */

let visits = 0;
// The owner may come back from the deck library with a new deck.
for (const arrival of ["focus", "pageshow"]) addEventListener(arrival, () => visits++);

/**
 * The server's decks for this game. There are none until it has answered.
 * @param {RoomUi} ui
 */
export function knownDecks({ screen, game }) {
  /** @type {DeckSummary[]} */
  const all = (game.decks && screen.fetched.latest("decks", visits)) ?? [];
  return all.filter(({ kind }) => kind === game.decks?.kind);
}

/**
 * Chooses between the family's cards, all of them, and those for adults.
 * @param {RoomUi} ui
 * @param {import("./settings.js").Configure} configure
 */
export function agesField({ room }, configure) {
  const chosen = room.family ? "family" : room.adults_only ? "adults" : "all";
  /** @param {string} ages */
  const set = (ages) => configure({ family: ages === "family", adults_only: ages === "adults" });
  const picker = select(Object.entries(words.ages), chosen, set, { name: "ages" });
  return field(words.whichCards, picker, words.agesHints[chosen]);
}

/**
 * @param {RoomUi} ui
 * @param {NonNullable<Game["decks"]>} decks
 * @param {import("./settings.js").Configure} configure
 */
export function deckFold(ui, decks, configure) {
  const { room } = ui;
  const known = knownDecks(ui);
  const inUse = room.decks.filter((name) => known.some((deck) => deck.name === name));
  const toggles = known.map(({ name, cards, builtin }) => {
    const isChosen = room.decks.includes(name);
    const others = inUse.filter((each) => each !== name);
    /** @param {boolean} isOn */
    const set = (isOn) => configure({ decks: isOn ? [...others, name] : others });
    const label = builtin ? words.builtin : name;
    const isOnlyOne = builtin && isChosen && !others.length;
    return toggle(label, isChosen, set, words.cards(cards), { disabled: isOnlyOne });
  });
  const library = { href: addressOf(`library?room=${room.code}`) };
  const own = room.decks.filter((name) => name !== decks.builtin);
  const country = (ui.game.hasRegions && room.country) || ELSEWHERE;
  const title = own.length ? `${words.decks}: ${listed(own)}` : words.decks;
  return fold(
    country === ELSEWHERE || !room.decks.includes(decks.builtin)
      ? title
      : `${title} · ${countryName(country)}`,
    h("p", null, words.decksHint),
    toggles,
    toggle(
      words.guestsWrite[decks.kind],
      Boolean(room.guests_write),
      (guests_write) => configure({ guests_write }),
      words.guestsHint,
      { name: "guests_write" },
    ),
    ui.game.hasRegions && countryField(room.country ?? null, (country) => configure({ country })),
    recall().owner && h("a.button", library, common.home.library),
  );
}
