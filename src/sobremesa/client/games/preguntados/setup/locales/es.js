/** @type {typeof import("./en.js").default} */
export default {
  rules: {
    all_play: [
      "Todos a la vez",
      "Todos responden cada pregunta, y nadie espera. No hay ayudas, duelos ni límite del primer turno.",
    ],
    once_through: [
      "Cada pregunta una vez",
      "Ninguna se repite, y la partida termina cuando se acaban.",
    ],
    categories: ["En la ruleta", "Quita lo que no le guste a tu mesa. Deja dos como mínimo."],
    own_cards: ["Tus preguntas sin categoría", "Cuándo salen, entre las incluidas."],
    first_player: ["Quién empieza", "Juega el primer turno."],
    mode: ["Ayudas", "Cómo se consiguen la Bomba, Pasar y las demás."],
    duels: ["Duelos", "En la corona, pelea por un personaje rival. Para tres o más."],
    tokens_to_win: ["Personajes para ganar", "Con menos, la partida es más corta."],
    steps_to_crown: ["Pasos hasta la corona", "Aciertos necesarios para jugar por un personaje."],
    first_turn_cap: ["Límite del primer turno", "Máximo de personajes en el primer turno."],
    aids_per_token: ["Ayudas por personaje", "Solo en el modo intermedio."],
  },
  bySpinning: "Lo decide la ruleta",
  ownCards: { first: "Al principio", spread: "Repartidas en la partida" },
  proposeWheel: (count) => [
    `Una ruleta de ${count} temas`,
    `Solo los ${count} temas de tus cartas, con un personaje por ganar en cada uno.`,
  ],
  modes: {
    normal: "Normal: una de cada",
    easy: "Fácil: más a cambio del turno",
    intermediate: "Intermedio: hay que ganarlas",
    hard: "Difícil: ninguna",
  },
  proposeOnceThrough: (count, isMixed) =>
    `Solo ${count === 1 ? "tu pregunta" : `tus ${count} preguntas`}${isMixed ? ", sin las incluidas" : ""}. Ninguna se repite, y la partida termina cuando se acaban.`,
};
