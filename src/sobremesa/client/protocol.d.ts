// Written by `python -m scripts.page_types`, from the server's own types.

export interface About {
  addresses: Array<string>;
  is_public: boolean;
  is_owner: boolean;
  may_create: boolean;
}

export interface Ack {
  type: "ack";
  id: string;
  seq: number;
}

export interface AddBot {
  type: "add_bot";
  strength?: "fair" | "strong" | "weak";
}

export interface Admit {
  type: "admit";
  person: number;
}

export interface AdmitArrivals {
  type: "admit_arrivals";
}

export interface AllowReactions {
  type: "allow_reactions";
}

export interface Answer {
  seat: number;
  option: number | null;
}

export interface Approve {
  type: "approve";
  claim: number;
}

export interface Bench {
  type: "bench";
  person: number;
}

export interface CardFace {
  number: number;
  text: string;
  options: Array<string>;
  picture: string | null;
  alt: string;
  author: string | null;
}

export interface ClaimView {
  id: number;
  person: number;
}

export interface CloseVote {
  type: "close_vote";
}

export interface Configure {
  type: "configure";
  game?: string | null;
  rules?: Record<string, any> | null;
  decks?: Array<string> | null;
  family?: boolean | null;
  teams?: number | null;
  adults_only?: boolean | null;
  country?: string | null;
  guests_write?: boolean | null;
  brisk?: boolean | null;
}

export type Control = Configure | Share | Reorder | AddBot | RemoveMany | LetIn | Start | Pause | Resume | Skip | Void | End | LastRound | Rematch | Reopen | Lock | Unlock | MuteReactions | AllowReactions | HoldArrivals | AdmitArrivals | Forgive | Rename | SetLevel | SetTeam | ShuffleTeams | PickPawn | Remove | Restore | Admit | DeclineSeat | Bench | HandToBot | HandBack | HandOver | TakeOver | Approve | Decline | Withdraw | Vote | TakeBack | CloseVote | KeepCard | WriteCard | WithdrawCard | DropCards | RestoreCards | ReadCards;

export interface DeckSummary {
  name: string;
  kind: "situations" | "trivia";
  cards: number;
  languages: Array<string>;
  builtin: boolean;
  private: boolean;
  pictures: number;
  categories: Record<string, Record<string, string>>;
  slots: Array<"art" | "entertainment" | "geography" | "history" | "science" | "sports">;
  uncategorised: number;
}

export interface Decline {
  type: "decline";
  claim: number;
}

export interface DeclineSeat {
  type: "decline_seat";
  person: number;
}

export interface DropCards {
  type: "drop_cards";
  person?: number | null;
  number?: number | null;
}

export interface End {
  type: "end";
}

export interface Error {
  type: "error";
  id: string | null;
  code: string;
  message: string;
}

export interface FaceDown {
  option: number;
}

export interface Forgive {
  type: "forgive";
}

export interface GameView {
  phase: string;
  active: number;
  winners: Array<number>;
}

export interface HandBack {
  type: "hand_back";
  person: number;
}

export interface HandOver {
  type: "hand_over";
  person: number;
}

export interface HandToBot {
  type: "hand_to_bot";
  person: number;
}

export interface HoldArrivals {
  type: "hold_arrivals";
}

export interface HostView {
  audience: Array<PersonView>;
  removed: Array<PersonView>;
  claims: Array<ClaimView>;
  waiting?: Array<PersonView>;
  kept_out?: number;
  writers?: Array<WriterView>;
}

export interface KeepCard {
  type: "keep_card";
}

export interface LastCallView {
  seconds: number;
  left: number;
  waiting: number;
}

export interface LastRound {
  type: "last_round";
}

export interface LetIn {
  type: "let_in";
  people?: Array<number>;
}

export interface Lock {
  type: "lock";
}

export interface MemberView {
  id: number;
  name: string;
}

export interface MuteReactions {
  type: "mute_reactions";
}

export interface Objection {
  code: string;
  message: string;
  about: Array<string>;
  blocks: boolean;
}

export interface Patch {
  type: "patch";
  state: Record<string, any>;
}

export interface Pause {
  type: "pause";
}

export interface PersonView {
  id: number;
  name: string;
  score?: number;
  wants_seat?: boolean;
}

export interface PickPawn {
  type: "pick_pawn";
  pawn: "avocado" | "chili" | "cupcake" | "fish" | "lemon" | "teapot";
}

export interface PickView {
  person: number;
  option: number;
}

export interface Pong {
  type: "pong";
  build: string;
}

export interface Presence {
  type: "presence";
  online: Array<number>;
  host: boolean;
}

export interface Problem {
  code: string;
  message: string;
  details?: Record<string, any>;
}

export interface Reaction {
  type: "reaction";
  reaction: "clap" | "laugh" | "love" | "tears" | "wow";
  seat: number | null;
}

export type ReactionName = "clap" | "laugh" | "love" | "tears" | "wow";

export interface ReadCards {
  type: "read_cards";
}

export interface Rematch {
  type: "rematch";
  game: string;
  rules?: Record<string, any> | null;
}

export interface Remove {
  type: "remove";
  person: number;
}

export interface RemoveMany {
  type: "remove_many";
  people?: Array<number>;
  keep_out?: boolean;
}

export interface Rename {
  type: "rename";
  person: number;
  name?: string;
}

export interface Reopen {
  type: "reopen";
}

export interface Reorder {
  type: "reorder";
  people?: Array<number>;
}

export interface Restore {
  type: "restore";
  person: number;
}

export interface RestoreCards {
  type: "restore_cards";
  person?: number | null;
  number?: number | null;
}

export interface Resume {
  type: "resume";
}

export interface RoomList {
  open: Array<RoomSummary>;
  unfinished: Array<RoomSummary>;
}

export interface RoomState {
  type: "state";
  seq: number;
  status: "lobby" | "over" | "playing";
  seat: number | null;
  seats: Array<SeatView>;
  view: GameView | null;
  prompt: number | null;
  moves: Array<any>;
  controls: Array<Configure | Share | Reorder | AddBot | RemoveMany | LetIn | Start | Pause | Resume | Skip | Void | End | LastRound | Rematch | Reopen | Lock | Unlock | MuteReactions | AllowReactions | HoldArrivals | AdmitArrivals | Forgive | Rename | SetLevel | SetTeam | ShuffleTeams | PickPawn | Remove | Restore | Admit | DeclineSeat | Bench | HandToBot | HandBack | HandOver | TakeOver | Approve | Decline | Withdraw | Vote | TakeBack | CloseVote | KeepCard | WriteCard | WithdrawCard | DropCards | RestoreCards | ReadCards>;
  events: Array<any>;
  awaited: Array<number>;
  room: RoomView;
  you: You;
}

export interface RoomSummary {
  code: string;
  game: string;
  status: "lobby" | "over" | "playing";
  locked: boolean;
  has_free_seat: boolean;
  seats: Array<string | null>;
  awaited?: Array<number>;
  bots?: Array<string>;
  holds_arrivals?: boolean;
  teams?: number | null;
  members?: Array<Array<string>>;
  your_turn?: boolean;
  claims?: Array<string>;
}

export interface RoomView {
  code: string;
  game: string;
  rules: any;
  decks: Array<string>;
  family: boolean;
  adults_only?: boolean;
  country?: string | null;
  categories?: Record<string, string>;
  teams?: number | null;
  guests_write?: boolean;
  written?: WrittenView | null;
  brisk?: boolean;
  reactions: boolean;
  host?: number | null;
  locked?: boolean;
  holds_arrivals?: boolean;
  address?: string | null;
  objections?: Array<Objection>;
  minutes?: number | null;
  cards?: number | null;
  began?: number | null;
  earlier_games?: number;
  earlier_scores?: Array<SharedScore>;
  paused?: boolean;
  timer?: Timer | null;
  clock?: Timer | null;
  last_round?: boolean;
  last_call?: LastCallView | null;
  last_mover?: MemberView | null;
  picks?: number;
  audience?: number;
  leaders?: Array<PersonView>;
  votes?: number;
  tally?: Tally | null;
}

export interface SeatView {
  id: number;
  name: string;
  pawn: "avocado" | "chili" | "cupcake" | "fish" | "lemon" | "teapot";
  gone: boolean;
  level?: "anyone" | "child" | "expert" | "young";
  bot?: "fair" | "strong" | "weak" | null;
  score?: number;
  wins?: number;
  members?: Array<MemberView>;
  captain?: number | null;
}

export type ServerMessage = RoomState | Patch | Presence | Reaction | Ack | Error | Pong;

export interface SetLevel {
  type: "set_level";
  person: number;
  level?: "anyone" | "child" | "expert" | "young";
}

export interface SetTeam {
  type: "set_team";
  person: number;
  seat?: number | null;
}

export interface Share {
  type: "share";
  address?: string | null;
}

export interface SharedScore {
  right: number;
  guesses: number;
}

export interface ShuffleTeams {
  type: "shuffle_teams";
}

export interface Skip {
  type: "skip";
  prompt: number;
  seat?: number | null;
}

export interface Skipped {
  type: "skipped";
  seat: number;
  timed_out: boolean;
}

export interface Start {
  type: "start";
}

export interface TakeBack {
  type: "take_back";
}

export interface TakeOver {
  type: "take_over";
}

export interface Tally {
  number: number;
  right: number;
  counts: Array<number>;
  seats: Array<Answer>;
  teams?: Array<Array<number>>;
}

export interface Timer {
  seconds: number;
  left: number;
  starts_in?: number | null;
  resting?: boolean;
}

export interface TypedCard {
  text?: string;
  options?: Array<string>;
  answer?: number | null;
  picture?: string | null;
  alt?: string;
}

export interface Unlock {
  type: "unlock";
}

export interface Void {
  type: "void";
  number: number;
}

export interface Vote {
  type: "vote";
  number: number;
  option: number;
}

export interface Withdraw {
  type: "withdraw";
}

export interface WithdrawCard {
  type: "withdraw_card";
  number?: number | null;
}

export interface WriteCard {
  type: "write_card";
  card?: TypedCard | null;
  number?: number | null;
}

export interface WriterView {
  id: number;
  name: string;
  cards: Array<number>;
  dropped: Array<number>;
}

export interface WrittenCardView {
  number: number;
  person: number;
  author: string;
  text: string;
  options: Array<string>;
  answer: number | null;
  picture: string | null;
  alt: string;
  dropped: boolean;
}

export interface WrittenView {
  waiting: number;
  to_keep: number;
  host_reads: boolean;
  kept: boolean;
}

export interface You {
  role: "audience" | "claimant" | "player" | "removed" | "waiting" | "watcher";
  host?: boolean;
  person?: PersonView | null;
  hand?: FaceDown | null;
  vote?: number | null;
  desk?: HostView | null;
  picks?: Array<PickView>;
  closes_in?: number | null;
  cut_off?: number | null;
  written?: WriterView | null;
}
