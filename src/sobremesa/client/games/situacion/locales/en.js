/** @typedef {(percent: number) => { title: string, text: string }} AwardPhrase */

export default {
  guide: {
    draw: ["Draw a situation", "The reader reads it out, and secretly picks what they would do."],
    guess: ["Guess", "Everyone else secretly picks what they think the reader chose."],
    walk: (/** @type {boolean} */ readerAlwaysMoves) => [
      "Walk",
      `A right guess moves you one square. The reader moves one per right guess, plus one. If nobody is right, ${readerAlwaysMoves ? "the reader still moves one" : "nobody moves"}.`,
    ],
    walkTogether: ["Walk together", "Each right guess moves you all one square."],
    score: (/** @type {number} */ rounds) => [
      "Beat your luck",
      `Everyone reads ${rounds === 1 ? "once" : `${rounds} times`}. Then see how well you know each other.`,
    ],
    ahead: ["Who is ahead", "If time runs out, the furthest pawn wins. A tie is shared."],
    blanks: ["Blank cards", "On a blank, the reader makes up the situation."],
    win: (/** @type {number} */ squares) => [
      "Win",
      `The first to reach the flag, ${squares} squares on, wins.`,
    ],
  },
  inForce: {
    together: "All together",
    rounds: (/** @type {number} */ count) => (count === 1 ? "1 round" : `${count} rounds`),
    readerMoves: "The reader always moves",
    track: (/** @type {number} */ squares) => `${squares} squares to the flag`,
    blanks: (/** @type {number} */ count) =>
      `${count || "No"} blank ${count === 1 ? "card" : "cards"}`,
    firstReader: (/** @type {string} */ name) => `${name} reads first`,
  },
  objections: {
    first_reader_absent: "The first reader has left. Pick another in the house rules.",
    no_cards: "These decks have no cards for this table. Add a deck, or choose all the situations.",
  },
  /** @type {(cards: string, blanks: string) => string} */
  mostlyBlanks: (cards, blanks) =>
    `Most cards will be blank, for players to write on: there are ${blanks} blank and ${cards} written.`,
  noBlanks: "Play without blank cards",
  /** @type {(cards: string, expected: string) => string} */
  repeats: (cards, expected) =>
    `Situations will repeat: this game takes about ${expected}, and you have ${cards}. Add cards, or shorten the game.`,
  together: {
    /** @type {(round: number, rounds: number) => string} */
    round: (round, rounds) => `Round ${round} of ${rounds}`,
    /** @type {(right: number, guesses: number) => string} */
    score: (right, guesses) => `${right} of ${guesses} right`,
    /** @type {(right: string, guesses: number) => string} */
    outOf: (right, guesses) => `${right} of ${guesses}`,
    /** @type {(right: number, guesses: number) => string} */
    outcome: (right, guesses) => `Together, you guessed ${right} of ${guesses}`,
    title: "Your score together",
    thisGame: "This game",
    luck: "Blind luck",
    earlier: (/** @type {number} */ ago) => (ago === 1 ? "Last game" : `${ago} games ago`),
    perfect: "Not one miss. You read each other's minds!",
    record: "Your best game yet!",
    aboveLuck: "Better than luck: you do know each other.",
    likeLuck: "No better than luck. You can still surprise each other!",
  },
  status: {
    reveal: (/** @type {string} */ name) => `What did ${name} choose?`,
    you: {
      draw: "Your turn. Draw a card!",
      write: "A blank! Make one up",
      choose: "What would you do? Keep it secret",
      guessAhead: (/** @type {string} */ name) => `What will ${name} choose?`,
      guess: (/** @type {string} */ name) => `Guess what ${name} chose`,
    },
    others: {
      draw: (/** @type {string} */ name) => `${name} draws next`,
      write: (/** @type {string} */ name) => `${name} is writing a card`,
      choose: (/** @type {string} */ name) => `${name} is choosing in secret`,
      guess: (/** @type {string} */ names) => `Waiting for ${names}`,
    },
  },
  draw: "Draw a card",
  another: "Draw another instead",
  pile: "What would you do?",
  blank: "A blank card: anything can happen.",
  whatWould: (/** @type {string} */ name) => `What would ${name} do?`,
  held: (/** @type {string} */ name) =>
    `Your guess goes in as soon as ${name} has chosen. Until then you can change it.`,
  photoFinish: (/** @type {string} */ name) =>
    `A photo finish! ${name} was reading, and so moved first.`,
  thinking: "Still thinking",
  laid: "Face down",
  situation: "The situation",
  option: (/** @type {string} */ letter) => `Option ${letter}`,
  example: "You find a wallet full of cash…",
  playIt: "Play this card",
  keep: "Keep my card for another night",
  kept: "Kept. It is waiting in the deck library.",
  events: {
    turn: (/** @type {string} */ name) => `It's ${name}'s turn.`,
    drew: (/** @type {string} */ name) => `${name} drew a card.`,
    drewBlank: (/** @type {string} */ name) => `${name} drew a blank card.`,
    laid: (/** @type {string} */ name) => `${name} laid a card down.`,
    /** @type {(name: string, letter: string) => string} */
    chose: (name, letter) => `${name} chose ${letter}.`,
    /** @type {(names: string, count: number) => string} */
    guessed: (names) => `${names} knew it!`,
    /** @type {(name: string, text: string) => string} */
    choseThis: (name, text) => `${name} chose “${text}”`,
    nobody: "Nobody saw that coming.",
  },
  recap: {
    bonds: "Who knows whom",
    knows: "knows →",
    /** @type {(guesser: string, reader: string) => string} */
    pair: (guesser, reader) => `${guesser} knows ${reader}`,
    /** @type {(pairs: string, count: number) => string} */
    closest: (pairs, count) => (count === 1 ? `${pairs} best.` : `A tie for the best: ${pairs}.`),
    manyTie: (/** @type {number} */ count) => `No pair stands out: ${count} tie for the best.`,
    traits: {
      bold: "bold",
      careful: "careful",
      cunning: "cunning",
      honest: "honest",
      loyal: "loyal",
      playful: "playful",
    },
    /** @type {Record<import("../protocol.js").Award["name"], AwardPhrase>} */
    awards: {
      mind_reader: (percent) => ({
        title: "Mind reader",
        text: `Guessed right ${percent}% of the time`,
      }),
      open_book: (percent) => ({ title: "Open book", text: `Was guessed ${percent}% of the time` }),
      enigma: (percent) => ({
        title: "Hardest to read",
        text: `Was guessed ${percent}% of the time`,
      }),
    },
  },
};
