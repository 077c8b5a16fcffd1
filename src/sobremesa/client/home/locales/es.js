/** @type {typeof import("./en.js").default} */
export default {
  title: "Recojan los platos: toca jugar.",
  tvTitle: "¿Qué partida quieres ver en esta pantalla?",
  code: "¿Tienes un código?",
  join: "Entrar",
  open: "Entrar en una partida",
  unfinished: "Retomar una partida",
  create: "Jugar con amigos",
  solo: "Jugar contra bots",
  byInvitation: "En este servidor, las partidas las crea quien lo administra. Pídele un código.",
  unofficial:
    "Versión no oficial, con cartas y dibujos propios. Los nombres de los juegos pertenecen a sus editoriales.",
  ownGames: "Tus partidas",
  moreGames: (count) => (count === 1 ? "1 partida más" : `${count} partidas más`),
  yourTurn: "Te toca",
  turnOf: (names, count) => `${count === 1 ? "Le" : "Les"} toca a ${names}`,
  notStarted: "Todavía no empieza",
  underWay: "En juego",
  askName: "¿Cómo te llamas?",
  name: "Tu nombre",
  suggestedName: "Estrella",
  play: "Jugar",
};
