/** @type {typeof import("./en.js").default} */
export default {
  score: (right, asked) => {
    if (!right) return asked === 1 ? "falló una pregunta" : `falló ${asked} preguntas`;
    return asked === 1 ? "acertó una pregunta" : `acertó ${right} de ${asked}`;
  },
  won: (categories) => `ganó ${categories}`,
  lost: (categories) => `perdió ${categories}`,
  duel: (winner, loser) => `¡${winner} le ganó un duelo a ${loser}!`,
};
