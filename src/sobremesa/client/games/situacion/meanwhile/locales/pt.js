/** @type {typeof import("./en.js").default} */
export default {
  guessedYours: (names, count) =>
    `${names} ${count > 1 ? "adivinharam" : "adivinhou"} o que você escolheu!`,
  nobodyGuessedYours: "Ninguém adivinhou o que você escolheu.",
  youGuessed: (reader) => `Você adivinhou o que ${reader} escolheu!`,
  youMissed: (reader) => `Você não adivinhou o que ${reader} escolheu.`,
  guessed: (names, count, reader) =>
    `${names} ${count > 1 ? "adivinharam" : "adivinhou"} o que ${reader} escolheu.`,
  nobodyGuessed: (reader) => `Ninguém adivinhou o que ${reader} escolheu.`,
  youChose: "Você escolheu:",
  chose: (reader) => `${reader} escolheu:`,
  yourGuess: "Seu palpite:",
  guessOf: (names) => `Palpite de ${names}:`,
};
