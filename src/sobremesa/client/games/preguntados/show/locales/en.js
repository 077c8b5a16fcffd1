export default {
  /** @type {(name: string) => string[]} */
  right: (name) => [
    `${name} got it!`,
    `Spot on, ${name}!`,
    `${name} knew that one!`,
    `Bullseye for ${name}!`,
    `Yes! Well done, ${name}`,
    `${name} nails it!`,
    `Right you are, ${name}!`,
  ],
  /** @type {(name: string) => string[]} */
  wrong: (name) => [
    `Not this time, ${name}`,
    `That one got past ${name}`,
    `Bad luck, ${name}`,
    `Oh no, ${name}!`,
    `Good try, ${name}`,
    `Not that one, ${name}`,
    `Next time, ${name}`,
  ],
  streakOver: (/** @type {string} */ name) => `The streak ends here, ${name}`,
  noAnswer: (/** @type {string} */ name) => `No answer from ${name}`,
  crown: "Crown question",
  /** @type {(names: string, count: number) => string} */
  forToken: (names, count) => `${names} ${count > 1 ? "play" : "plays"} for a character`,
  duel: "Duel",
  /** @type {(name: string, rival: string) => string} */
  against: (name, rival) => `${name} against ${rival}`,
  suddenDeath: "Sudden death",
  aloneWins: "Be the only one right, and win",
};
