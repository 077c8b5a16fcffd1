// Draws what the show adds to a game: the occasion, a character's remark, and the podium.

import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { outcomeText } from "../narration/narrator.js";
import { readAloud } from "../narration/speech.js";
import { podiumSteps } from "../parts/podium.js";
import { SHORTEST_STREAK } from "./momentum.js";
import { words } from "./words.js";

/** @import { RoomUi } from "../room-ui.js" */
/** @import { Cue, GameShow, Occasion, Staging } from "./show.js" */

const CONFETTI = 36;

/**
 * @param {RoomUi} ui
 * @param {GameShow} show
 * @param {Cue} cue
 * @returns {Staging}
 */
export function staging(ui, show, cue) {
  const isCardOpen = Boolean(ui.game.card?.(ui.view));
  const focus = show.focus(ui);
  const occasion =
    cue.occasion ?? (focus === "card" ? show.occasion?.(ui.playingState, cue.streaks) : null);
  const aside = occasion ? banner(occasion) : !isCardOpen && cue.remark && remark(show, cue.remark);
  const hue = show.hue?.(ui);
  const halves = occasion?.sides?.map((side) => h("div", { class: `hue-${side}` }));
  return {
    props: { "data-focus": focus, "data-occasion": occasion?.kind },
    verdict: isCardOpen ? null : cue.verdict?.(),
    extras: [
      h("div.backdrop", { class: hue && `hue-${hue}` }, halves),
      h("div.stage-aside", null, aside),
      cue.hasPodium ? podium(ui) : show.feature?.(ui),
    ],
  };
}

/**
 * @param {Cue} cue
 * @param {number} seat
 */
export function streakBadge({ streaks }, seat) {
  const count = streaks[seat] ?? 0;
  if (count < SHORTEST_STREAK) return null;
  return h("b.streak-badge", { key: count }, picture("flame", words.streak), count);
}

/** @param {number | undefined} share */
export function progressBar(share) {
  return share !== undefined && h("span.progress-bar", { "--share": share });
}

/** @param {Occasion} occasion */
function banner({ kind, art, title, text }) {
  const caption = h("p", null, h("b", null, title), h("span", null, text));
  return h("div.occasion", { key: kind }, picture(art), caption);
}

/**
 * A character and their line, which is read aloud as it appears if this screen reads cards.
 * @param {GameShow} show
 * @param {NonNullable<Cue["remark"]>} said
 */
function remark(show, { speaker, kind, line, about = {} }) {
  const { name, ...manner } = show.characters?.[speaker] ?? {};
  const template = show.lines?.(speaker, kind)[line] ?? "";
  const text = template.replace(/\{(\w+)\}/g, (_, blank) => Reflect.get(about, blank));
  return h(
    "div.remark",
    {
      key: `${speaker} ${kind} ${line}`,
      class: `hue-${speaker}`,
      mounted: () => readAloud(text, manner),
    },
    h("div.bubble", null, h("p", null, text)),
    h("div.speaker", null, picture(speaker), h("b", null, name)),
  );
}

/** @param {RoomUi} ui */
function podium(ui) {
  const confetti = Array.from({ length: CONFETTI }, (_, index) =>
    h("i", {
      class: `letter-${index % 6}`,
      "--across": index / CONFETTI,
      "--turn": (index * 7) % 11,
    }),
  );
  const why = ui.game.closeFinish?.(ui);
  const title = h("p", null, outcomeText(ui.game, ui.playingState), why && h("small", null, why));
  return h("div.finale", null, h("div.confetti", null, confetti), title, podiumSteps(ui));
}
