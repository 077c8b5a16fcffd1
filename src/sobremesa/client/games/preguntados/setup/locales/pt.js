/** @type {typeof import("./en.js").default} */
export default {
  rules: {
    all_play: [
      "Todos ao mesmo tempo",
      "Todos respondem a cada pergunta, e ninguém espera. Não há ajudas, duelos nem limite na primeira rodada.",
    ],
    once_through: [
      "Cada pergunta uma vez",
      "Nenhuma se repete, e a partida termina quando elas acabam.",
    ],
    categories: ["Na roleta", "Tire o que a sua mesa não curte. Deixe pelo menos duas."],
    own_cards: ["Suas perguntas sem categoria", "Quando elas saem, entre as do jogo."],
    first_player: ["Quem começa", "Faz a primeira jogada."],
    mode: ["Ajudas", "Como se conseguem a Bomba, o Passar e as outras."],
    duels: ["Duelos", "Na coroa, dispute o personagem de um rival. Para três ou mais."],
    tokens_to_win: ["Personagens para vencer", "Com menos, a partida fica mais curta."],
    steps_to_crown: ["Passos até a coroa", "Acertos necessários para jogar por um personagem."],
    first_turn_cap: ["Limite da 1ª rodada", "Quantos personagens cada um pode ganhar nela."],
    aids_per_token: ["Ajudas por personagem", "Só no modo intermediário."],
  },
  bySpinning: "A roleta decide",
  ownCards: { first: "Primeiro", spread: "Espalhadas pela partida" },
  proposeWheel: (count) => [
    `Roleta de ${count} temas`,
    `Só os ${count} temas das suas cartas, com um personagem para ganhar em cada um.`,
  ],
  modes: {
    normal: "Normal: uma de cada",
    easy: "Fácil: troque a vez por ajuda",
    intermediate: "Intermediário: conquiste-as",
    hard: "Difícil: nenhuma",
  },
  proposeOnceThrough: (count, isMixed) =>
    `Só ${count === 1 ? "a sua pergunta" : `as suas ${count} perguntas`}${isMixed ? ", sem as do jogo" : ""}. Nenhuma se repete, e a partida termina quando elas acabam.`,
};
