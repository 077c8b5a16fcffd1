/** @type {typeof import("./en.js").default} */
export default {
  score: (right, asked) => {
    if (!right) return asked === 1 ? "errou uma pergunta" : `errou ${asked} perguntas`;
    return asked === 1 ? "acertou uma pergunta" : `acertou ${right} de ${asked}`;
  },
  won: (categories) => `ganhou ${categories}`,
  lost: (categories) => `perdeu ${categories}`,
  duel: (winner, loser) => `${winner} venceu ${loser} em um duelo!`,
};
