export default {
  /** @type {(names: string, count: number) => string} */
  guessedYours: (names) => `${names} guessed what you chose!`,
  nobodyGuessedYours: "Nobody guessed what you chose.",
  youGuessed: (/** @type {string} */ reader) => `You guessed what ${reader} chose!`,
  youMissed: (/** @type {string} */ reader) => `You didn't guess what ${reader} chose.`,
  /** @type {(names: string, count: number, reader: string) => string} */
  guessed: (names, _count, reader) => `${names} guessed what ${reader} chose.`,
  nobodyGuessed: (/** @type {string} */ reader) => `Nobody guessed what ${reader} chose.`,
  youChose: "You chose:",
  chose: (/** @type {string} */ reader) => `${reader} chose:`,
  yourGuess: "You guessed:",
  guessOf: (/** @type {string} */ names) => `${names} guessed:`,
};
