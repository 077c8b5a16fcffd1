// What the page needs from a game. It knows no rules: it draws views, and offers moves.

import type { CardFace, DeckSummary, GameView, Objection } from "../protocol.js";
import type { Sound } from "../room/narration/sounds.js";
import type { RoomUi } from "../room/room-ui.js";
import type { PlayingState } from "../room/state/shown-state.js";
import type { Child } from "../ui/dom.js";

/** What shared code knows of any game's types. A game narrows those that it has, with `&`. */
export interface GameTypes {
  view: GameView;
  /** A move that picks one of a card's options holds it in `option`. */
  move: { type: string; option?: number };
  event: { type: string };
  rules: Record<string, unknown>;
  recap: unknown;
  /** What a frame of an animation tells the game's own drawing. */
  scene: unknown;
  /** What has been picked so far, for a move that takes several taps. */
  draft: object;
}

/** The first three members make a game. Each of the others is something that it may have. */
export interface Game<T extends GameTypes = GameTypes> {
  /** The headline: whose turn it is, and for what. */
  status(ui: RoomUi<T>): string;
  /** What is being decided, with a button for each move. */
  panel(ui: RoomUi<T>): Child;
  /** "How to play": a picture and a sentence for each step. */
  guide(rules: T["rules"]): { art: string; title: string; text: string }[];

  styles?: URL;
  board?(ui: RoomUi<T>): Child;
  /** What a seat holds, for the list of players. */
  holdings?(ui: RoomUi<T>, seat: number): Child;
  /** Whether a device that is passed around must hide the present decision behind a curtain. */
  isSecret?(view: T["view"]): boolean;
  /** The card in play, which is read aloud, and which others may answer on the side. */
  card?(view: T["view"]): CardFace | null;

  /** An event as a sentence, if it is worth one. */
  narrate?(event: T["event"], state: PlayingState<T>): string | null;
  /** The frames that lead from one state to the next, without giving the outcome away. */
  animate?(before: PlayingState<T>, after: PlayingState<T>, events: T["event"][]): Frame<T>[];

  /** The lobby's fields for its house rules, given the players' names. */
  houseRules?(names: string[]): RuleField[];
  /** The house rules that the host has chosen, in a few words each, given the same names. */
  rulesInForce?(rules: T["rules"], names: string[]): string[];
  /** One of its own objections to starting, as a sentence. */
  objection?(objection: Objection): string | undefined;
  decks?: {
    kind: DeckSummary["kind"];
    /** The name of the built-in deck. */
    builtin: string;
    /** The codes of the objections that adding the built-in deck would answer. */
    shortages: string[];
  };
  /** Whether each player can ask for easier or harder cards. */
  hasLevels?: boolean;
  /** Whether the host can keep to cards that suit children. */
  hasFamilyFilter?: boolean;

  /** The ending's charts and awards. */
  recap?(ui: RoomUi<T>, recap: T["recap"]): Child;
  /** The card that ended the game, if one did. */
  lastCard?(ui: RoomUi<T>): Child;
}

/** One picture of an animation: what to show, and for how long. With no `ms`, only a sound. */
export interface Frame<T extends GameTypes = GameTypes> {
  ms: number;
  state: PlayingState<T>;
  scene?: T["scene"];
  splash?: { art: string; text: string };
  sound?: Sound;
}

/** A house rule's field in the lobby. With no `choices` it is a switch. */
export interface RuleField {
  name: string;
  label: string;
  hint: string;
  choices?: [unknown, string][];
}
