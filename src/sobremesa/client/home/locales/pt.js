/** @type {typeof import("./en.js").default} */
export default {
  title: "Tirem os pratos: é hora de jogar.",
  tvTitle: "Qual partida esta tela deve mostrar?",
  code: "Tem um código?",
  join: "Entrar",
  open: "Entrar em uma partida",
  unfinished: "Retomar uma partida",
  create: "Jogar com amigos",
  solo: "Jogar contra robôs",
  byInvitation: "Neste servidor, quem o administra cria as partidas. Peça um código.",
  unofficial:
    "Versão não oficial, com cartas e desenhos próprios. Os nomes dos jogos pertencem às suas editoras.",
  ownGames: "Suas partidas",
  moreGames: (count) => (count === 1 ? "Mais 1 partida" : `Mais ${count} partidas`),
  yourTurn: "Sua vez",
  turnOf: (names) => `Vez de ${names}`,
  notStarted: "Ainda não começou",
  underWay: "Em andamento",
  askName: "Como você se chama?",
  name: "Seu nome",
  suggestedName: "Craque",
  play: "Jogar",
};
