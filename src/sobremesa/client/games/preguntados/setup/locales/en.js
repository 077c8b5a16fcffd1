export default {
  rules: {
    all_play: [
      "Everyone at once",
      "Everyone answers every question, so nobody waits. There are no aids, duels or first-turn limit.",
    ],
    once_through: ["Each question once", "None repeats, and the game ends when they run out."],
    categories: ["On the wheel", "Leave out what your table does not care for. Two at least."],
    own_cards: ["Your questions with no category", "When to ask them, among the built-in ones."],
    first_player: ["First player", "Who has the first turn."],
    mode: ["Aids", "How players get their Bombs, Passes and the rest."],
    duels: ["Duels", "At the crown, fight for a rival's character. For three or more."],
    tokens_to_win: ["Characters to win", "Fewer make a shorter game."],
    steps_to_crown: ["Steps to the crown", "Right answers needed to play for a character."],
    first_turn_cap: ["First-turn limit", "The most characters that a first turn can win."],
    aids_per_token: ["Aids per character", "Only in the intermediate mode."],
  },
  bySpinning: "Spin for it",
  ownCards: { first: "First", spread: "Spread over the game" },
  proposeWheel: (/** @type {number} */ count) => [
    `A wheel of ${count}`,
    `Just the ${count} topics of your cards, with a character to win for each.`,
  ],
  modes: {
    normal: "Normal: one of each",
    easy: "Easy: trade a turn for more",
    intermediate: "Intermediate: earn them",
    hard: "Hard: none",
  },
  /** @type {(count: number, isMixed: boolean) => string} */
  proposeOnceThrough: (count, isMixed) =>
    `Just your ${count === 1 ? "question" : `${count} questions`}${isMixed ? ", without the built-in ones" : ""}. None repeats, and the game ends when they run out.`,
};
