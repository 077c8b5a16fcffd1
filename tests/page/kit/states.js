// Messages as the server sends them, for Ana, Zé and Tom at Situación Límite.

export const SEATS = [
  { id: 1, name: "Ana", pawn: "teapot", gone: false },
  { id: 2, name: "Zé", pawn: "lemon", gone: false },
  { id: 3, name: "Tom", pawn: "chili", gone: false },
];

export function card(number) {
  return { number, text: `Situation ${number}`, options: ["Run", "Hide", "Sing", "Wait"] };
}

export function view(changes) {
  const players = SEATS.map(() => ({ square: 0, locked: false }));
  return { phase: "draw", active: 0, winners: [], players, card: null, reveal: null, ...changes };
}

/** A state as a shared screen gets it. */
export function state(seq, { room, ...changes } = {}) {
  return {
    type: "state",
    seq,
    status: "playing",
    seats: SEATS,
    view: view(),
    awaited: [0],
    events: [],
    room: {
      code: "ROOM",
      game: "situacion-limite",
      rules: { track_length: 12 },
      began: 1,
      ...room,
    },
    seat: null,
    prompt: null,
    moves: [],
    controls: [],
    you: { role: "watcher" },
    ...changes,
  };
}

/** The same state as a seat gets it. */
export function forSeat(seat, shared, { you, ...offered } = {}) {
  const { id, name } = SEATS[seat];
  return { ...shared, seat, you: { role: "player", person: { id, name }, ...you }, ...offered };
}

/** The same state as the host gets it. */
export function forHost(shared, controls) {
  const desk = { audience: [], removed: [], claims: [] };
  return { ...shared, controls, you: { role: "watcher", host: true, desk } };
}

/** Ana has chosen on a card, and the others have yet to guess. */
export function guessing(seq, number, changes) {
  const asked = view({ phase: "guess", card: card(number) });
  return state(seq, { view: asked, awaited: [1, 2], ...changes });
}

/** What a guesser is offered. */
export function guesses(prompt) {
  return { prompt, moves: [0, 1, 2, 3].map((option) => ({ type: "guess", option })) };
}

/** The cards have been turned over, only Zé was right, and he draws next. */
export function revealed(seq, number, changes) {
  const answers = [
    { seat: 1, option: 1 },
    { seat: 2, option: 3 },
  ];
  const reveal = { ...card(number), reader: 0, choice: 1, guesses: answers };
  const events = [
    { type: "turned_over", number, reader: 0, right: 1, answers },
    { type: "turn_began", seat: 1 },
  ];
  return state(seq, { view: view({ active: 1, reveal }), awaited: [1], events, ...changes });
}
