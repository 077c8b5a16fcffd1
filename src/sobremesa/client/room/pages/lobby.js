// The lobby: the invitation, who has come, and for the host the settings and Start.

import { GAMES } from "../../games/index.js";
import { listed } from "../../i18n/language.js";
import { words } from "../../i18n/words.js";
import { PAWNS, picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/fields.js";
import { guideDialog } from "../dialogs/guide.js";
import { levelField, pawnPicker, personDialog } from "../dialogs/person.js";
import { invitation } from "../parts/invitation.js";
import { anotherPersonFold, hostJoinForm, nameBox } from "../parts/join-forms.js";
import { marks } from "../parts/players.js";
import { rulesInForce } from "../parts/rules-in-force.js";
import { seatedPeople } from "../state/seats.js";
import { lineup } from "../teams/lineup.js";

/** @import { Identity } from "../state/shown-state.js" */
/** @import { RoomUi } from "../room-ui.js" */

/** With more people than this, a TV gives their names most of its screen. */
const A_CROWD = 30;

/** @param {RoomUi} ui */
export function lobbyPage(ui) {
  const { room, screen, shown, hostTools, setup } = ui;
  const { title, blurb } = GAMES[room.game];
  const isGuest = !shown.host && !screen.isTv;
  const isCrowded = seatedPeople(ui.state.seats).length > A_CROWD;
  const guestCards = ui.writing?.lobbySection(ui);
  const about = [blurb(), room.minutes ? words.lobby.minutes(room.minutes) : ""].join(" ");
  return h(
    "main.lobby",
    { class: [isGuest && "as-guest", isCrowded && "crowded"], "data-seq": ui.state.seq },
    h(
      "div.lobby-title",
      null,
      picture(room.game),
      h("div", null, h("h1", null, title), h("p", null, about)),
    ),
    h("section.card.invite", { "aria-label": words.lobby.invite }, invitation(ui)),
    h(
      "div.stack.lobby-people",
      null,
      !shown.host && welcome(ui),
      !shown.host && guestCards,
      isGuest && room.teams
        ? [players(ui), whatIsComing(ui)]
        : [!shown.host && whatIsComing(ui), players(ui)],
      !screen.isTv && ui.ownerTools?.networkHelp(ui),
      shown.host && guestCards,
    ),
    hostTools &&
      setup &&
      h(
        "div.stack.lobby-setup",
        null,
        hostTools.settings(ui, setup),
        objections(ui),
        hostTools.startButton(ui),
      ),
  );
}

/** @param {RoomUi} ui */
function players(ui) {
  const { state, shown, screen, room } = ui;
  const people = seatedPeople(state.seats);
  const hasSomeone = nameBox(ui) === "another";
  return h(
    "section.card.stack",
    null,
    h("h2", null, room.teams ? words.teams.title(people.length) : words.lobby.players),
    room.teams ? lineup(ui) : seatList(ui),
    Boolean(room.audience) && h("p", null, words.lobby.audience(room.audience ?? 0)),
    shown.host &&
      !hasSomeone &&
      hostJoinForm(
        screen,
        people.map(({ name }) => name),
      ),
    !room.teams && shown.players.length === 1 && yourSeat(ui, shown.players[0]),
    hasSomeone && anotherPersonFold(screen),
    ui.hostTools?.shuffleButton(ui),
    ui.controlButton({ type: "add_bot" }, words.lobby.addBot, { icon: "bot" }),
  );
}

/** @param {RoomUi} ui */
function seatList(ui) {
  const { state, screen } = ui;
  const seats = state.seats.map((person, seat) => {
    const label = [ui.pawn(seat), h("span.name", null, person.name), marks(ui, seat)];
    const isEditable = ui.offered({ type: "rename", person: person.id });
    const edit = () => screen.openDialog((now) => personDialog(now, person.id));
    const chip = isEditable ? button(label, edit, { class: "seat" }) : h("div.seat", null, label);
    return h("li", { key: person.id }, chip);
  });
  const empty = PAWNS.slice(seats.length).map(() => h("li.free-seat", { "aria-hidden": true }));
  return h("ul.seats", null, seats, screen.isTv && empty);
}

/**
 * @param {RoomUi} ui
 * @param {Identity} player
 */
function yourSeat(ui, player) {
  const seat = ui.state.seats[player.seat ?? -1];
  return seat && [pawnPicker(ui, player), levelField(ui, seat)];
}

/** @param {RoomUi} ui */
function welcome(ui) {
  const name = ui.shown.owner?.person?.name;
  const greet = ui.shown.players.length ? words.lobby.welcome : words.lobby.inTheAudience;
  return h("p.waiting", null, name && h("b", null, greet(name)), " ", words.lobby.waiting);
}

/** @param {RoomUi} ui */
function whatIsComing(ui) {
  const learn = () => ui.screen.openDialog(guideDialog);
  return [
    ui.screen.maySleep && h("small.may-sleep", null, words.lobby.maySleep),
    rulesInForce(ui),
    objections(ui),
    !ui.screen.isTv && button(words.menu.howToPlay, learn, { icon: "help" }),
  ];
}

/** @param {RoomUi} ui */
function objections(ui) {
  const all = ui.room.objections ?? [];
  const shortages = ui.game.decks?.shortages.filter((each) =>
    all.some(({ code }) => code === each),
  );
  const told = all.filter(({ code }) => !shortages?.slice(1).includes(code));
  return told.map((objection) => {
    const { code, message } = objection;
    const tooFew = ui.shown.host ? words.lobby.tooFew : words.lobby.needsAnother;
    const ofTheRoom = {
      too_few_players: tooFew,
      too_few_teams: words.teams.tooFew,
      decks_lost: words.lobby.decksLost(listed(objection.about)),
    };
    const text = Reflect.get(ofTheRoom, code) ?? ui.game.objection?.(objection, ui.room);
    const buttons = ui.shown.host && [fillButton(ui, code), remedyButton(ui, objection)];
    return h("div.notice", { key: code }, h("p", null, text ?? message), buttons);
  });
}

/**
 * @param {RoomUi} ui
 * @param {import("../../protocol.js").Objection} objection
 */
function remedyButton(ui, objection) {
  const remedy = ui.game.remedy?.(objection, ui.room);
  const apply = () => ui.useControl({ type: "configure" }, remedy?.changes);
  return remedy && button(remedy.label, apply, { name: "remedy" });
}

/**
 * Offers the host the built-in deck, if that would answer an objection.
 * @param {RoomUi} ui
 * @param {string} code
 */
function fillButton(ui, code) {
  const { decks } = ui.game;
  const wouldHelp = decks?.shortages.includes(code) && !ui.room.decks.includes(decks.builtin);
  if (!decks || !wouldHelp) return null;
  const filled = [...ui.room.decks, decks.builtin];
  return button(words.lobby.fill, () => ui.useControl({ type: "configure" }, { decks: filled }));
}
