// What the page needs from a game. It knows no rules: it draws views, and offers moves.

import type { CardFace, DeckSummary, GameView, Objection, RoomView } from "../protocol.js";
import type { Sound } from "../room/narration/sounds.js";
import type { RoomUi } from "../room/room-ui.js";
import type { Cue, GameShow, Staging } from "../room/show/show.js";
import type { PlayingState } from "../room/state/shown-state.js";
import type { Child } from "../ui/dom.js";

/** A line for someone who comes back. One about a card may quote it, and say who picked what. */
export type MeanwhileLine = string | { line: string; quote: string; picks: [string, string][] };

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

/** What the lobby's sentences may need of a room, besides its house rules. */
export type Room = Pick<RoomView, "categories" | "decks">;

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
  /** The card whose answer an animation is giving away. Its picture then stays where it was. */
  revealing?(ui: RoomUi<T>): CardFace | null;

  /** The label and the hint of the menu's switch, if a button of its own is pressed after a wait. */
  automaticTap?(): string[];

  /** An event as a sentence, if it is worth one. `events` are all that came with it. */
  narrate?(event: T["event"], state: PlayingState<T>, events: T["event"][]): string | null;
  /** The frames that lead from one state to the next, without giving the outcome away. */
  animate?(before: PlayingState<T>, after: PlayingState<T>, events: T["event"][]): Frame<T>[];

  /** The headline and the news under it, where the status and the last events would not do. */
  headlines?(ui: RoomUi<T>): [string, string] | null;
  /** Fetches what tells someone who comes back, in a few lines, what these events came to. */
  loadMeanwhile?(): Promise<{
    /** The most telling line comes first. `cards` are those that the server sent with the events. */
    default(
      events: T["event"][],
      state: PlayingState<T>,
      ownSeat?: number | null,
      cards?: CardFace[],
    ): MeanwhileLine[];
  }>;

  /** Fetches what only the shared screen needs. */
  loadShow?(): Promise<{ default: GameShow<T> }>;
  /** What the shared screen gives its room to. `room/show` adds this and the next to any game. */
  stage?(ui: RoomUi<T>): Staging;
  /** Forgets what it has seen of the play, since the device has missed some (N35). */
  forgetPlay?(): void;

  /** Fetches what only the host's lobby needs. */
  loadSetup?(): Promise<{ default: GameSetup<T> }>;
  /** The house rules that the host has chosen, in a few words each, given the players' names. */
  rulesInForce?(rules: T["rules"], names: string[], room: Room): string[];
  /** One of its own objections to starting, as a sentence. */
  objection?(objection: Objection, room: Room): string | undefined;
  /** A tap that would answer one of them. */
  remedy?(objection: Objection, room: Room): { label: string; changes: SetupChanges } | undefined;
  decks?: {
    kind: DeckSummary["kind"];
    /** The name of the built-in deck. */
    builtin: string;
    /** The objections that the built-in deck would answer. Only the first that applies is shown. */
    shortages: string[];
  };
  /** Whether each player can ask for easier or harder cards. */
  hasLevels?: boolean;
  /** Whether the host can keep to cards that suit children, or to those for adults. */
  hasFamilyFilter?: boolean;
  /** Whether some of its cards are dealt only in their own countries. */
  hasRegions?: boolean;

  /** The ending's headline, where naming the winners would not do. */
  outcome?(view: T["view"]): string | null;
  /** Why the winner won, where the board alone does not say. */
  closeFinish?(ui: RoomUi<T>): string | null;
  /** How far each seat has come, for the podium and the show. */
  scores?(view: T["view"]): number[];
  /** Fetches what draws the ending's charts and awards. */
  loadRecap?(): Promise<{ recap(ui: RoomUi<T>, recap: T["recap"]): Child }>;
  /** The card that ended the game, if one did. */
  lastCard?(ui: RoomUi<T>): Child;
}

/** One picture of an animation: what to show, and for how long. With no `ms`, only a sound. */
export interface Frame<T extends GameTypes = GameTypes> {
  ms: number;
  state: PlayingState<T>;
  scene?: T["scene"];
  /** A picture and a sentence that take the whole screen, perhaps between two other pictures. */
  splash?: { art: string; text: string; between?: string[] };
  sound?: Sound;
  /** Whether it is the first to show the whole outcome of a card. */
  isOutcome?: boolean;
  /** On the shared screen, what the show adds to it. */
  cue?: Cue;
}

/** What the host can choose for a game, and what the lobby proposes. Any game gets teams. */
export interface GameSetup<T extends GameTypes = GameTypes> {
  /** Its own house rules as they are printed, which "As printed" goes back to. */
  printed: Partial<T["rules"]>;
  /** The fields for those house rules that apply, given the players' names. */
  houseRules(rules: T["rules"], names: string[], room: Room): RuleField[];
  /** The fewest teams to propose, if two make a poor game. */
  fewestTeams?: number;
  /** Each is given the gathering as teams, and the proposals before it, would leave it. */
  proposals?: Proposer<T>[];
  /** With these, the host can ask for a game of so many minutes. */
  goals?: Goals<T>;
}

/** Who is in the lobby, and what has been chosen so far. */
export interface Gathering<T extends GameTypes = GameTypes> {
  /** The audience included. */
  people: number;
  bots: number;
  /** How many seats would play. */
  seats: number;
  teams: number | null;
  rules: T["rules"];
  /** The chosen decks, or none while any of them is unknown. */
  decks: DeckSummary[];
  /** The codes of the server's objections. */
  objections: string[];
}

/** It is declared as a method, so that shared code can hold that of any game. */
export type Proposer<T extends GameTypes = GameTypes> = {
  propose(gathering: Gathering<T>): Proposal | null;
}["propose"];

/** A way to play that would suit the gathering, and what accepting it changes. */
export interface Proposal {
  name: string;
  art: string;
  title: string;
  text: string;
  changes: SetupChanges;
}

export interface SetupChanges {
  teams?: number | null;
  guests_write?: boolean;
  rules?: Record<string, unknown>;
  decks?: string[];
}

/** What a game can be played for. The lobby picks the goal that best fills the host's time. */
export interface Goals<T extends GameTypes = GameTypes> {
  /** The house rules of each goal. There are none where the goal does not decide the length. */
  choices(rules: T["rules"]): Partial<T["rules"]>[];
  /** About how long a game takes with no clock. */
  minutes(rules: T["rules"], seats: number): number;
  /** The goal as a sentence. */
  describe(rules: T["rules"]): string;
}

/** A house rule's field in the lobby. With no `choices` it is a switch. */
export interface RuleField {
  name: string;
  label: string;
  hint: string;
  choices?: [unknown, string][];
  /** Makes it a switch for each choice. */
  several?: {
    chosen: unknown[];
    fewest: number;
    rulesFor(chosen: unknown[]): Record<string, unknown>;
  };
}
