/** @typedef {(count: number) => { title: string, text: string }} AwardPhrase */
/** @typedef {import("../protocol.js").HouseRules["mode"]} Mode */

const characters = (/** @type {number} */ count) =>
  count === 1 ? "1 character" : `${count} characters`;

export default {
  slots: {
    art: "Art",
    science: "Science",
    sports: "Sports",
    entertainment: "Entertainment",
    geography: "Geography",
    history: "History",
    crown: "Crown",
  },
  aids: {
    bomb: ["Bomb", "Blows up two wrong options."],
    double_chance: ["Double Chance", "If you miss, try once more."],
    pass: ["Pass", "Swap it for another question."],
    extra_spin: ["Extra Spin", "Spin again for a new category."],
  },
  guide: {
    spin: [
      "Spin and answer",
      "Get it right to step ahead and spin again. Miss, and the turn passes.",
    ],
    crown: (/** @type {number} */ steps) => [
      "Reach the crown",
      `Take ${steps === 1 ? "1 step" : `${steps} steps`} to it, or spin onto it. Pick a category, and answer to win its character.`,
    ],
    win: (/** @type {number} */ count) => [
      "Collect characters",
      `The first to have ${characters(count)} wins.`,
    ],
    firstTurn: (/** @type {number} */ count) => [
      "Your first turn",
      `It ends as soon as you have won ${characters(count)}.`,
    ],
    duel: ["Duels", "At the crown, risk a character of yours to take someone else's."],
    /** @type {Record<Exclude<Mode, "hard">, (perToken: number) => string>} */
    aids: {
      normal: () => "You start with one of each, and can use it once.",
      easy: () =>
        "You start with one of each. When you run out, you can give up a turn for another.",
      intermediate: (count) => `You start with none, and draw ${count} for each character you win.`,
    },
  },
  inForce: {
    win: (/** @type {number} */ count) => `${characters(count)} to win`,
    crown: (/** @type {number} */ steps) =>
      `${steps} ${steps === 1 ? "step" : "steps"} to the crown`,
    firstTurn: (/** @type {number} */ count) => `First turn: ${characters(count)} at most`,
    duels: "Duels",
    noDuels: "No duels",
    /** @type {Record<Mode, (perToken: number) => string>} */
    aids: {
      normal: () => "Aids: one of each",
      easy: () => "Aids: one of each, then one for a turn",
      intermediate: (count) => `Aids: ${count} for each character won`,
      hard: () => "No aids",
    },
  },
  rules: {
    mode: ["Aids", "How players get their Bombs, Passes and the rest."],
    duels: ["Duels", "At the crown, fight for a rival's character. For three or more."],
    tokens_to_win: ["Characters to win", "Fewer make a shorter game."],
    steps_to_crown: ["Steps to the crown", "Right answers needed to play for a character."],
    first_turn_cap: ["First-turn limit", "The most characters that a first turn can win."],
    aids_per_token: ["Aids per character", "Only in the intermediate mode."],
  },
  modes: {
    normal: "Normal: one of each",
    easy: "Easy: trade a turn for more",
    intermediate: "Intermediate: earn them",
    hard: "Hard: none",
  },
  objections: {
    duels: "Duels need three players. Add one, or turn duels off.",
    empty: (/** @type {string} */ categories) => `These cards have no questions of ${categories}.`,
    thin: (/** @type {string} */ categories) =>
      `There are few questions of ${categories}, so they may repeat.`,
  },
  status: {
    opening: "Who begins?",
    spinning: (/** @type {string} */ name) => `${name} spins the wheel…`,
    you: {
      spin: "Your turn. Spin!",
      landed: "Take it, or spin again?",
      question: "Your question",
      crown: "You are at the crown!",
      duel: "Duel! Answer in secret",
      tiebreak: "Tie-break: it's all up to you",
    },
    others: {
      spin: (/** @type {string} */ name) => `${name}'s turn to spin`,
      landed: (/** @type {string} */ name) => `${name} is deciding`,
      question: (/** @type {string} */ name) => `${name} is answering`,
      crown: (/** @type {string} */ name) => `${name} is picking a character`,
      duel: (/** @type {string} */ names) => `Duel! Waiting for ${names}`,
      tiebreak: (/** @type {string} */ name) => `Tie-break for ${name}`,
    },
  },
  spin: "Spin",
  passTurn: "Give up the turn for an aid",
  ask: (/** @type {string} */ category) => `Answer: ${category}`,
  you: { right: "You got it!", wrong: "Not this time.", read: "Read it aloud!" },
  lastAnswer: "The last answer",
  openingHint: "Everyone spins. The first to hit the crown begins.",
  /** @type {(square: number, steps: number) => string} */
  square: (square, steps) => `Square ${square} of ${steps}`,
  readBy: (/** @type {string} */ name) => `${name} reads it out`,
  secondTry: "Second try",
  forToken: "For a character",
  pickCategory: "Which character will you play for?",
  duel: "Duel",
  risks: (/** @type {string} */ category) => `risks ${category}`,
  answerIn: "has answered",
  challenge: {
    begin: "Challenge someone to a duel",
    opponent: "Pick your rival",
    category: "Which character do you want?",
    stake: "Which of yours do you risk?",
    reader: "Who reads the question?",
    /** @type {(name: string, wanted: string, stake: string) => string} */
    sum: (name, wanted, stake) => `You challenge ${name} for ${wanted}, and risk ${stake}.`,
    go: "Duel!",
  },
  events: {
    opened: (/** @type {string} */ name) => `${name} hit the crown first, and begins.`,
    turn: (/** @type {string} */ name) => `It's ${name}'s turn.`,
    spun: (/** @type {string} */ slot) => `The wheel says ${slot}.`,
    right: (/** @type {string} */ name) => `${name} got it!`,
    wrong: (/** @type {string} */ name) => `${name} missed.`,
    itWas: (/** @type {string} */ answer) => `The answer: ${answer}.`,
    missed: (/** @type {string} */ name) => `Not that one. ${name} has one more try.`,
    /** @type {(name: string, category: string) => string} */
    tokenWon: (name, category) => `${name} wins ${category}!`,
    /** @type {(name: string, category: string) => string} */
    tokenLost: (name, category) => `${name} loses ${category}.`,
    capped: "First-turn limit: next player!",
    /** @type {(name: string, aid: string) => string} */
    aidUsed: (name, aid) => `${name} uses ${aid}!`,
    /** @type {(name: string, aid: string) => string} */
    aidGained: (name, aid) => `${name} gets an aid: ${aid}.`,
    /** @type {(name: string, rival: string) => string} */
    challenged: (name, rival) => `${name} challenges ${rival}!`,
    duelWon: (/** @type {string} */ name) => `${name} wins the duel!`,
  },
  recap: {
    records: "Strengths and weaknesses",
    /** @type {(right: number, asked: number) => string} */
    right: (right, asked) => `${right} of ${asked} right`,
    best: "Best",
    worst: "Worst",
    missed: (/** @type {number} */ count) => `The ones that got away (${count})`,
    /** @type {Record<import("../protocol.js").Award["name"], AwardPhrase>} */
    awards: {
      streak: (count) => ({ title: "On a roll", text: `${count} right in a row` }),
      duellist: (count) => ({ title: "Duellist", text: `Duels won: ${count}` }),
      scholar: (count) => ({ title: "Scholar", text: `${count} hard questions right` }),
      all_rounder: (count) => ({ title: "All-rounder", text: `Right in all ${count} categories` }),
    },
  },
};
