/** @type {typeof import("./en.js").default} */
export default {
  right: (name) => [
    `¡${name} acertó!`,
    `¡Así es, ${name}!`,
    `¡${name} se la sabía!`,
    `¡${name} dio en el blanco!`,
    `¡Muy bien, ${name}!`,
    `¡Exacto, ${name}!`,
    `¡Esa era, ${name}!`,
  ],
  wrong: (name) => [
    `Esta vez no, ${name}`,
    `Se le escapó a ${name}`,
    `Mala suerte, ${name}`,
    `¡Ay, no, ${name}!`,
    `Buen intento, ${name}`,
    `No era esa, ${name}`,
    `Para la próxima, ${name}`,
  ],
  streakOver: (name) => `Se acabó la racha, ${name}`,
  noAnswer: (name) => `${name} no respondió`,
  crown: "Pregunta de corona",
  forToken: (names, count) => `${names} ${count > 1 ? "juegan" : "juega"} por un personaje`,
  duel: "Duelo",
  against: (name, rival) => `${name} contra ${rival}`,
  suddenDeath: "Muerte súbita",
  aloneWins: "Si solo uno acierta, gana",
};
