/** @type {typeof import("./en.js").default} */
export default {
  right: (name) => [
    `${name} acertou!`,
    `Isso mesmo, ${name}!`,
    `Essa ${name} sabia!`,
    `Na mosca, ${name}!`,
    `Mandou bem, ${name}!`,
    `Boa, ${name}!`,
    `É essa, ${name}!`,
  ],
  wrong: (name) => [
    `Não foi dessa vez, ${name}`,
    `Essa escapou de ${name}`,
    `Que azar, ${name}`,
    `Ah, não, ${name}!`,
    `Valeu a tentativa, ${name}`,
    `Não era essa, ${name}`,
    `Fica para a próxima, ${name}`,
  ],
  streakOver: (name) => `Acabou a sequência, ${name}`,
  noAnswer: (name) => `${name} não respondeu`,
  crown: "Pergunta da coroa",
  forToken: (names, count) => `${names} ${count > 1 ? "jogam" : "joga"} por um personagem`,
  duel: "Duelo",
  against: (name, rival) => `${name} contra ${rival}`,
  suddenDeath: "Morte súbita",
  aloneWins: "Se só um acertar, vence a partida",
};
