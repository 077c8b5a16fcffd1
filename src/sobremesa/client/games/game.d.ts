import type { Child } from "../ui/dom.js";
import type { RoomState } from "../protocol.js";
import type { Sound } from "../room/narration/sounds.js";
import type { Table } from "../room/room-ui.js";

/** One moment of an animation: what to show, and for how long. */
export interface Beat<Scene = any> {
  ms: number;
  state: RoomState;
  scene?: Scene;
  splash?: { art: string; text: string };
  sound?: Sound;
}

/** A house rule in the lobby. With no `choices` it is a switch. */
export interface Rule {
  name: string;
  label: string;
  hint: string;
  choices?: [unknown, string][];
}

/** What the page needs from a game. It knows no rules: it draws views and offers moves. */
export interface Game<View = any, Move = any, Event = any, Scene = any, Recap = any> {
  styles: URL;
  deckKind: string;
  rules(names: string[]): Rule[];
  /** Words the lobby's objections that are this game's own. */
  objection(code: string, about: string[]): string | undefined;
  /** "How to play": a picture and a sentence for each step. */
  guide(rules: any): { art: string; title: string; text: string }[];

  status(table: Table<View, Move, Scene>): string;
  board(table: Table<View, Move, Scene>): Child;
  panel(table: Table<View, Move, Scene>): Child;
  /** What a seat holds, for the list of players. */
  holdings(table: Table<View, Move, Scene>, seat: number): Child;
  recap(table: Table<View, Move, Scene>, recap: Recap): Child;

  /** Whether the decision now is one that a shared device must hide behind a curtain. */
  isSecret(view: View): boolean;
  /** The card in play, to be read aloud. */
  card(view: View): { number: number; text: string; options: string[] } | null;
  /** How to get from one state to the next without giving its outcome away. */
  beats(before: RoomState, after: RoomState): Beat<Scene>[];
  narrate(event: Event, state: RoomState): string | null;
}
