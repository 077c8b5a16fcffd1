import { GAMES } from "../../games/index.js";
import { words } from "../../i18n/words.js";
import { recall } from "../../io/local-storage.js";
import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { button, fold } from "../../ui/fields.js";
import { levelField, PAWNS, pawnPicker, personSheet } from "../dialogs/person.js";
import { invitation } from "../parts/invitation.js";
import { marks } from "../parts/players.js";
import { guideSheet } from "../parts/room-bar.js";
import { settings } from "../parts/settings.js";
import { joinForm } from "./join.js";

/** @import { Objection } from "../../protocol.js" */
/** @import { Line } from "../connection/reconnecting-socket.js" */
/** @import { Table } from "../room-ui.js" */

/** @param {Table} table */
export function lobby(table) {
  const { room, screen, device } = table;
  const { title, blurb } = GAMES[room.game];
  const isGuest = !device.host && !screen.isTv;
  const about = [blurb(), room.minutes ? words.lobby.minutes(room.minutes) : ""].join(" ");
  return h(
    "main.lobby",
    { class: isGuest && "as-guest", "data-seq": table.state.seq },
    h(
      "div.lobby-title",
      null,
      picture(room.game),
      h("div", null, h("h1", null, title), h("p", null, about)),
    ),
    h("section.card.invite", { "aria-label": words.lobby.invite }, invitation(table)),
    h("div.stack.lobby-people", null, !device.host && waiting(table), players(table)),
    device.host && h("div.stack.lobby-setup", null, settings(table), start(table)),
  );
}

/** @param {Table} table */
function players(table) {
  const { state, device, screen, room } = table;
  const seats = state.seats.map((person, seat) => {
    const label = [table.pawn(seat), h("span.name", null, person.name), marks(table, seat)];
    const isEditable = device.offer({ type: "rename", person: person.id });
    const edit = () => screen.show((now) => personSheet(now, person.id));
    const chip = isEditable ? button(label, edit, { class: "seat" }) : h("div.seat", null, label);
    return h("li", { key: person.id }, chip);
  });
  const empty = PAWNS.slice(seats.length).map(() => h("li.free-seat", { "aria-hidden": true }));
  const isFull = seats.length === PAWNS.length;
  const needsSeat = device.host && !device.players.length;
  return h(
    "section.card.stack",
    null,
    h("h2", null, words.lobby.players),
    h("ul.seats", null, seats, screen.isTv && empty),
    Boolean(room.audience) && h("p", null, words.lobby.audience(room.audience ?? 0)),
    needsSeat && !isFull && joinForm(screen, recall().name, words.lobby.playHere),
    device.players.length === 1 && yourSeat(table, device.players[0]),
    device.players.length > 0 &&
      !isFull &&
      fold(words.lobby.another, joinForm(screen, undefined, words.lobby.theirName)),
    table.controlButton({ type: "add_bot" }, words.lobby.addBot, { icon: "bot" }),
  );
}

/**
 * @param {Table} table
 * @param {Line} line
 */
function yourSeat(table, line) {
  const person = table.state.seats.find(({ id }) => id === line.state?.you.person?.id);
  return person && [pawnPicker(table, line), levelField(table, person)];
}

/** @param {Table} table */
function waiting(table) {
  const learn = () => table.screen.show(guideSheet);
  const name = table.owner?.state?.you.person?.name;
  const greet = table.device.players.length ? words.lobby.welcome : words.lobby.inTheAudience;
  const welcome = name && h("b", null, greet(name));
  return [
    h("p.waiting", null, welcome, " ", words.lobby.waiting),
    objections(table),
    !table.screen.isTv && button(words.menu.howToPlay, learn, { icon: "help" }),
  ];
}

/** @param {Table} table */
function start(table) {
  const props = { class: "primary big", icon: "play" };
  const { minutes } = table.room;
  const terms = [words.lobby.count(table.present.length), minutes && words.lobby.about(minutes)];
  const label = h(
    "span",
    null,
    words.lobby.start,
    h("small", null, terms.filter(Boolean).join(" · ")),
  );
  const ready = table.controlButton({ type: "start" }, label, props);
  const notYet = button(words.lobby.start, () => {}, { ...props, disabled: true });
  return [objections(table), ready ?? notYet];
}

/** @param {Table} table */
function objections(table) {
  const { game, room, device } = table;
  const fill = () => table.use({ type: "configure" }, { decks: [...room.decks, game.deckKind] });
  const canFill = device.host && !room.decks.includes(game.deckKind);
  /** @param {Objection} objection */
  const notice = ({ code, about, message }) => {
    const text = code === "too_few_players" ? words.lobby.tooFew : game.objection(code, about);
    const isAboutCards = about.length > 0 || code === "no_cards";
    const offer = canFill && isAboutCards && button(words.lobby.fill, fill);
    return h("div.notice", { key: code }, h("p", null, text ?? message), offer);
  };
  return room.objections?.map(notice);
}
