/** @type {typeof import("./en.js").default} */
export default {
  inTeams: (count) => `${count} equipos`,
  teams: [
    "Equipos",
    "Todos eligen, y vale la respuesta más votada. El mando se turna: quien lo tiene desempata y hace las demás jugadas.",
  ],
  onTheClock: (minutes) => `Partida de ${minutes} min`,
  clock: ["Reloj de la partida", "Cuando se acaba, se completa la ronda y la partida termina."],
  withLastCall: (seconds) => `Última oportunidad: ${seconds} s`,
  lastCall: ["Última oportunidad", "Una breve espera para quienes responden fuera de turno."],
};
