/** @type {typeof import("./en.js").default} */
export default {
  guessedYours: (names, count) =>
    `¡${names} ${count > 1 ? "adivinaron" : "adivinó"} lo que elegiste!`,
  nobodyGuessedYours: "Nadie adivinó lo que elegiste.",
  youGuessed: (reader) => `¡Adivinaste lo que eligió ${reader}!`,
  youMissed: (reader) => `No adivinaste lo que eligió ${reader}.`,
  guessed: (names, count, reader) =>
    `${names} ${count > 1 ? "adivinaron" : "adivinó"} lo que eligió ${reader}.`,
  nobodyGuessed: (reader) => `Nadie adivinó lo que eligió ${reader}.`,
  youChose: "Elegiste:",
  chose: (reader) => `${reader} eligió:`,
  yourGuess: "Tu apuesta:",
  guessOf: (names) => `Apuesta de ${names}:`,
};
