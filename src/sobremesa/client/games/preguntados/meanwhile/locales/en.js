// `score`, `won` and `lost` follow a name: "Zé got 4 of 5 right and won Art."

export default {
  /** @type {(right: number, asked: number) => string} */
  score: (right, asked) => {
    if (!right) return asked === 1 ? "missed a question" : `missed ${asked} questions`;
    return asked === 1 ? "got a question right" : `got ${right} of ${asked} right`;
  },
  won: (/** @type {string} */ categories) => `won ${categories}`,
  lost: (/** @type {string} */ categories) => `lost ${categories}`,
  /** @type {(winner: string, loser: string) => string} */
  duel: (winner, loser) => `${winner} beat ${loser} in a duel!`,
};
