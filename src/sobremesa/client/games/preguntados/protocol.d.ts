// Written by `python -m scripts.page_types`, from the server's own types.

export interface AidGained {
  type: "aid_gained";
  seat: number;
  aid: "bomb" | "double_chance" | "extra_spin" | "pass";
}

export interface AidUsed {
  type: "aid_used";
  seat: number;
  aid: "bomb" | "double_chance" | "extra_spin" | "pass";
}

export interface Answer {
  seat: number;
  option: number | null;
}

export interface Answered {
  type: "answered";
  number: number;
  right: number;
  answers: Array<Answer>;
  card: number | Wording;
  order: Array<number>;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
}

export interface Ask {
  type: "ask";
}

export interface Award {
  name: "all_rounder" | "duellist" | "scholar" | "streak";
  seats: Array<number>;
  count: number;
}

export interface Capped {
  type: "capped";
  seat: number;
}

export interface Challenge {
  type: "challenge";
  opponent: number;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
  stake: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
  reader: number;
}

export interface Challenged {
  type: "challenged";
  seat: number;
  terms: Terms;
}

export interface Claim {
  type: "claim";
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
}

export interface DuelEnded {
  type: "duel_ended";
  winner: number;
  loser: number;
}

export type Event = Opened | TurnBegan | Spun | Answered | Missed | Stepped | TokenWon | TokenLost | Capped | AidUsed | AidGained | Challenged | DuelEnded | Tied | Voided | LastRoundCalled;

export interface GiveAnswer {
  type: "answer";
  option: number;
}

export interface HouseRules {
  answer_seconds: number | null;
  minutes: number | null;
  last_call_seconds: number;
  mode: "easy" | "hard" | "intermediate" | "normal";
  duels: boolean;
  steps_to_crown: number;
  first_turn_cap: number;
  aids_per_token: number;
  tokens_to_win: number;
  all_play: boolean;
  once_through: boolean;
  categories: Array<"art" | "entertainment" | "geography" | "history" | "science" | "sports"> | null;
  own_cards: "first" | "spread";
  first_player: number | null;
}

export interface LastRoundCalled {
  type: "last_round_called";
}

export interface Miss {
  seats: Array<number>;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
  text: string;
  answer: string;
  note: string;
  category_name: string | null;
  picture: string | null;
  alt: string;
  author: string | null;
}

export interface Missed {
  type: "missed";
  seat: number;
  option: number;
}

export type Move = SpinWheel | PassTurn | Ask | UseAid | GiveAnswer | Claim | Challenge;

export interface Opened {
  type: "opened";
  spins: Array<OpeningSpin>;
}

export interface OpeningSpin {
  seat: number;
  slot: "art" | "entertainment" | "geography" | "history" | "science" | "sports" | "crown";
}

export interface PassTurn {
  type: "pass_turn";
}

export interface PlayerRecord {
  right: number;
  asked: number;
  best: "art" | "entertainment" | "geography" | "history" | "science" | "sports" | null;
  worst: "art" | "entertainment" | "geography" | "history" | "science" | "sports" | null;
  best_name: string | null;
  worst_name: string | null;
}

export interface PlayerView {
  square: number;
  tokens: Array<"art" | "entertainment" | "geography" | "history" | "science" | "sports">;
  aids: Array<"bomb" | "double_chance" | "extra_spin" | "pass">;
  right: number;
}

export interface QuestionView {
  number: number;
  text: string;
  options: Array<string>;
  picture: string | null;
  alt: string;
  author: string | null;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
  category_name: string | null;
  ruled_out: Array<number>;
  aids: Array<"bomb" | "double_chance" | "extra_spin" | "pass">;
  second_try: boolean;
  for_token: boolean;
  reader: number;
  token: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
}

export interface Recap {
  race: Array<Array<number>>;
  players: Array<PlayerRecord>;
  missed: Array<Miss>;
  awards: Array<Award>;
  finishers: Array<number>;
}

export interface RevealView {
  number: number;
  text: string;
  options: Array<string>;
  picture: string | null;
  alt: string;
  author: string | null;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
  category_name: string | null;
  right: number;
  note: string;
  answers: Array<Answer>;
}

export interface SpinWheel {
  type: "spin";
}

export interface Spun {
  type: "spun";
  seat: number;
  slot: "art" | "entertainment" | "geography" | "history" | "science" | "sports" | "crown";
}

export interface Stepped {
  type: "stepped";
  seat: number;
  square: number;
}

export interface Terms {
  defender: number;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
  stake: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
  reader: number;
}

export interface Tied {
  type: "tied";
  seats: Array<number>;
}

export interface TokenLost {
  type: "token_lost";
  seat: number;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
}

export interface TokenWon {
  type: "token_won";
  seat: number;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports";
}

export interface TurnBegan {
  type: "turn_began";
  seat: number;
}

export interface UseAid {
  type: "aid";
  aid: "bomb" | "double_chance" | "extra_spin" | "pass";
}

export interface View {
  phase: "all_answer" | "crown" | "duel" | "landed" | "over" | "question" | "spin" | "sudden_death" | "tiebreak";
  active: number;
  winners: Array<number>;
  players: Array<PlayerView>;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports" | null;
  question: QuestionView | null;
  duel: Terms | null;
  reveal: RevealView | null;
  wheel: Array<"art" | "entertainment" | "geography" | "history" | "science" | "sports" | "crown">;
  questions_left: number | null;
  for_tokens: Array<number>;
  contenders: Array<number>;
  sits_out: number | null;
}

export interface Voided {
  type: "voided";
  number: number;
}

export interface Wording {
  text: string;
  options: Array<string>;
  note?: string;
  alt?: string;
}
