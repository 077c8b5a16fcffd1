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
    allPlay: [
      "Everyone at once",
      "One spins, and everyone answers in secret. Get it right to step ahead. Then the wheel passes on. There are no aids or duels.",
    ],
    crownAtOnce: (/** @type {number} */ steps) => [
      "Reach the crown",
      `Take ${steps === 1 ? "1 step" : `${steps} steps`} to it, or spin onto it. Your next answer is for a character, and then you start again.`,
    ],
    wholeDeck: [
      "Collect characters",
      "Every question is asked. Whoever has the most characters then wins.",
    ],
    onceThrough: [
      "Each question once",
      "A category that runs out leaves the wheel. With no questions left, the game ends.",
    ],
    level: (/** @type {boolean} */ byAnswers) => [
      "Who is ahead",
      `The most characters, then ${byAnswers ? "the most right answers" : "the furthest square"}. A tie goes to sudden death, for up to three questions.`,
    ],
    aidsTitle: "Aids",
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
    mostTokens: "Most characters wins",
    allPlay: "Everyone at once",
    noExtras: "No aids, duels or first-turn limit",
    wheel: (/** @type {string} */ names) => `Wheel: ${names}`,
    spread: "Own questions spread out",
    firstPlayer: (/** @type {string} */ name) => `${name} begins`,
    onceThrough: "Each question once",
    noDuels: "No duels",
    /** @type {Record<Mode, (perToken: number) => string>} */
    aids: {
      normal: () => "Aids: one of each",
      easy: () => "Aids: trade a turn for more",
      intermediate: (count) => `Aids: ${count} per character won`,
      hard: () => "No aids",
    },
  },
  objections: {
    firstPlayerAbsent: "The first player has left. Pick another in the house rules.",
    duels: "Duels need three players. Add one, or turn duels off.",
    noDuels: "There are no duels when everyone answers at once.",
    empty: (/** @type {string} */ categories) => `These cards have no questions on ${categories}.`,
    thin: (/** @type {string} */ categories) =>
      `There are few questions on ${categories}, so they may repeat.`,
    /** @type {(cards: string, expected: string) => string} */
    repeats: (cards, expected) =>
      `Questions will repeat: this game takes about ${expected}, and you have ${cards}. Add cards, shorten the game, or ask each question once.`,
    /** @type {(name: string, other: string) => string} */
    namedTwice: (name, other) =>
      `“${name}” and “${other}” want the same place on the wheel. “${name}” has it, and “${other}” fills in when a category runs out.`,
    putOnTheWheel: (/** @type {string} */ name) => `Put “${name}” on the wheel`,
    tooMany: (/** @type {string} */ count) =>
      `Everyone would be asked all ${count} questions, and the most is 200. Choose fewer cards, or turn off “Each question once”.`,
  },
  status: {
    opening: "Who begins?",
    forTheWin: "This one is for the win!",
    suspense: "And the answer is…",
    botPlays: (/** @type {string} */ name) => `${name} is playing`,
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
  atOnce: {
    everyone: "Everyone answers!",
    forToken: "This one is for a character!",
    waitingFor: (/** @type {string} */ names) => `Waiting for ${names}`,
    stillOut: (/** @type {number} */ count) => `${count} answers to come`,
    teamsOut: (/** @type {number} */ count) => `Waiting for ${count} teams`,
    sitsOut: "You wrote this one! Step ahead if anyone gets it",
    suddenDeath: "Sudden death!",
    level: (/** @type {string} */ names) => `Sudden death: ${names}`,
    allRight: "Everyone got it!",
    allTeamsRight: "Every team got it!",
    nobodyRight: "Nobody got it.",
    someRight: (/** @type {string} */ names) => `${names} got it!`,
    /** @type {(right: number, asked: number) => string} */
    manyRight: (right, asked) => `${right} of ${asked} got it!`,
    /** @type {(right: number, asked: number) => string} */
    teamsRight: (right, asked) => `${right} of ${asked} teams got it!`,
    tokensWon: (/** @type {string} */ names) => `${names} each win a character!`,
    /** @type {(names: string, category: string) => string} */
    sameTokenWon: (names, category) => `${names} win ${category}!`,
    tied: "It's a tie! Sudden death decides.",
    rightAnswers: (/** @type {number} */ count) => `${count} right`,
  },
  yourTeam: {
    asked: "Your team's question",
    right: "Your team got it!",
    wrong: "Your team missed.",
  },
  questionsLeft: (/** @type {number} */ count) =>
    count === 1 ? "1 question left" : `${count} questions left`,
  lastQuestion: "The last question",
  spin: "Spin",
  automaticAsk: [
    "Go on to the question automatically",
    "If you have an Extra Spin and do not use it.",
  ],
  passTurn: "Trade my turn for an aid",
  ask: (/** @type {string} */ category) => `Play ${category}`,
  you: { right: "You got it!", wrong: "Not this time.", read: "Read it aloud!" },
  lastAnswer: "The last answer",
  openingHint: "Everyone spins. The first to hit the crown begins.",
  /** @type {(square: number, steps: number) => string} */
  square: (square, steps) => `Square ${square} of ${steps}`,
  readBy: (/** @type {string} */ name) => `${name} reads it out`,
  questionBy: (/** @type {string} */ name) => `A question from ${name}`,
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
    decidedBy: {
      right: "Tied on characters: the most right answers won.",
      square: "Tied on characters: the furthest square won.",
      suddenDeath: "Tied on characters: sudden death settled it.",
      nothing: "Tied to the very end: the win is shared.",
    },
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
