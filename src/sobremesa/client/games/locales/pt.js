/** @type {typeof import("./en.js").default} */
export default {
  inTeams: (count) => `${count} equipes`,
  teams: [
    "Equipes",
    "Todos escolhem, e vale a resposta mais votada. O comando se reveza: quem comanda desempata e faz as outras jogadas.",
  ],
  onTheClock: (minutes) => `${minutes} min no relógio`,
  clock: ["Relógio da partida", "Quando zera, a rodada vai até o fim e a partida acaba."],
  withLastCall: (seconds) => `Última chamada: ${seconds} s`,
  lastCall: [
    "Última chamada",
    "Antes de revelar, o jogo espera um pouco pelos palpites de quem não está na vez.",
  ],
};
