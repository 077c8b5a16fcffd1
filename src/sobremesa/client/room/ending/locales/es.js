/** @type {typeof import("./en.js").default} */
export default {
  teams: "Los equipos",
  won: "Equipo ganador",
  yours: "Tu resultado",
  yourTeamWon: "¡Ganó tu equipo!",
  score: (correct, answered) => `${hits(correct)} de ${answered}`,
  noAnswers: "Esta vez, sin respuestas. ¡Gracias por estar!",
  run: (count) => `Mejor racha: ${hits(count)}`,
  place: (place, people) => `Puesto ${place} de ${people} en la sala`,
  stars: "Estrellas de la sala",
  awards: {
    most_right: (count, guessing) => ({
      title: guessing ? "Conoce a todo el mundo" : "Número uno",
      text: hits(count),
    }),
    longest_run: (count) => ({ title: "Imparable", text: `${count} aciertos seguidos` }),
    own_mind: (count) => ({
      title: "Yo lo dije",
      text: `Acertó ${times(count)} cuando su equipo eligió otra cosa`,
    }),
    one_of_few: (count, guessing) => ({
      title: guessing ? "Sexto sentido" : "Caja de sorpresas",
      text: `${guessing ? "Adivinó" : "Supo"} lo que casi nadie, ${times(count)}`,
    }),
    strong_finish: (count) => ({
      title: "De menos a más",
      text: `${count} aciertos más en la segunda mitad`,
    }),
  },
  pages: { label: "Resultados", teams: "Equipos", stars: "Estrellas", recap: "La partida" },
};

/** @param {number} count */
function hits(count) {
  return count === 1 ? "1 acierto" : `${count} aciertos`;
}

/** @param {number} count */
function times(count) {
  return count === 1 ? "una vez" : `${count} veces`;
}
