// What the shared screen's show needs from a game, and what it gives the page.

import type { Frame, GameTypes } from "../../games/game.js";
import type { Child } from "../../ui/dom.js";
import type { RoomUi } from "../room-ui.js";
import type { PlayingState } from "../state/shown-state.js";
import type { Turnabouts } from "./momentum.js";

/** What fills the screen. With "both", the board and the card share it. */
export type Focus = "wheel" | "card" | "board" | "both";

export type Verdict = [string, string] | null | undefined;

/** One step of a game, and what it did to the seats' streaks and places. */
export interface Step<T extends GameTypes = GameTypes> extends Turnabouts {
  before: PlayingState<T>;
  after: PlayingState<T>;
  events: T["event"][];
}

/** What makes a card more than an ordinary one. Its `kind` is for the style sheets. */
export interface Occasion {
  kind: string;
  art: string;
  title: string;
  text: string;
  /** The hues of the two halves of the screen, where two sides face each other. */
  sides?: string[];
}

/** Something that a character could comment on. `about` fills the line's placeholders. */
export interface Topic {
  speaker: string;
  kind: string;
  about?: { name?: string; rival?: string; count?: number };
}

export interface Character {
  name: string;
  /** Of the voice that reads them aloud, where 1 is plain. */
  pitch: number;
  rate: number;
}

export interface GameShow<T extends GameTypes = GameTypes> {
  styles?: URL;
  focus(ui: RoomUi<T>): Focus;
  /** The name of the hue that lights the screen. */
  hue?(ui: RoomUi<T>): string | undefined;
  occasion?(state: PlayingState<T>, streaks: number[]): Occasion | null;
  /** The headline and the news of a card that has been revealed, until play moves on. */
  verdict?(step: Step<T>): Verdict;
  /** Something that takes the whole screen for the frame that is shown. */
  feature?(ui: RoomUi<T>): Child;
  /** How far along a seat is, from 0 to 1, for while the board is out of sight. */
  progress?(ui: RoomUi<T>, seat: number): number;
  /** Frames that only the shared screen plays, after the game's own. */
  moreFrames?(step: Step<T>): Frame<T>[];
  /** How far behind the leader a seat must have been, for catching up to be a comeback. */
  farBehind?: number;

  /** By the name of each one's picture. */
  characters?: Record<string, Character>;
  /** What a step gives them to say, the best first. */
  topics?(step: Step<T>): Topic[];
  /** A speaker's lines of one kind, in the page's language. */
  lines?(speaker: string, kind: string): string[];
}

/** What the show has made of the play, up to some moment. */
export interface Cue {
  streaks: number[];
  occasion?: Occasion | null;
  /** It is worded as it is drawn, since the language may change. */
  verdict?: () => Verdict;
  remark?: Topic & { line: number };
  hasPodium?: boolean;
}

/** How the shared screen draws a game under way. */
export interface Staging {
  props: Record<string, unknown>;
  verdict?: Verdict;
  extras: Child;
}
