/** @type {typeof import("./en.js").default} */
export default {
  guide: {
    draw: ["Saca una situación", "Quien lee la dice en voz alta y elige en secreto qué haría."],
    guess: ["Adivina", "Los demás eligen en secreto lo que creen que respondió."],
    walk: (readerAlwaysMoves) => [
      "Avanza",
      `Si aciertas, avanzas una casilla. Quien lee avanza una por acierto, y una más. Si nadie acierta, ${readerAlwaysMoves ? "quien lee avanza una igual" : "nadie se mueve"}.`,
    ],
    blanks: ["Cartas en blanco", "Con una en blanco, quien lee inventa la situación."],
    win: (squares) => [
      "Gana",
      `Gana quien llegue primero a la bandera, que está a ${squares} casillas.`,
    ],
  },
  inForce: {
    track: (squares) => `${squares} casillas hasta la bandera`,
    blanks: (count) => `${count || "Sin"} ${count === 1 ? "carta" : "cartas"} en blanco`,
    firstReader: (name) => `Empieza ${name}`,
  },
  rules: {
    track_length: ["Casillas hasta la bandera", "Con menos, la partida es más corta."],
    blank_cards: ["Cartas en blanco", "Van mezcladas, y las escribe quien lee."],
    reader_always_advances: ["Quien lee siempre avanza", "Una casilla, aunque nadie acierte."],
    first_reader: ["Quién empieza", "Saca la primera carta."],
  },
  atRandom: "Al azar",
  objections: {
    first_reader_absent:
      "Quien iba a empezar se fue. Elige a otra persona en las reglas de la casa.",
    no_cards:
      "Estos mazos no tienen cartas para esta mesa. Suma un mazo o desactiva las cartas familiares.",
  },
  status: {
    reveal: (name) => `¿Qué eligió ${name}?`,
    you: {
      draw: "Te toca. ¡Saca una carta!",
      write: "¡En blanco! Inventa una",
      choose: "¿Qué harías? Elige en secreto",
      guess: (name) => `Adivina qué eligió ${name}`,
    },
    others: {
      draw: (name) => `Le toca sacar a ${name}`,
      write: (name) => `${name} está escribiendo una carta`,
      choose: (name) => `${name} elige en secreto`,
      guess: (names) => `Esperando a ${names}`,
    },
  },
  draw: "Sacar una carta",
  another: "Mejor sacar otra",
  pile: "Se viene un buen aprieto.",
  blank: "Carta en blanco: todo puede pasar.",
  whatWould: (name) => `¿Qué haría ${name}?`,
  thinking: "Sigue pensando",
  laid: "Boca abajo",
  situation: "La situación",
  option: (letter) => `Opción ${letter}`,
  example: "Encuentras una cartera llena de dinero…",
  playIt: "Jugar esta carta",
  keep: "Guardar mi carta para otro día",
  kept: "Guardada. Te espera en la biblioteca de mazos.",
  events: {
    turn: (name) => `Le toca a ${name}.`,
    drew: (name) => `${name} sacó una carta.`,
    drewBlank: (name) => `${name} sacó una en blanco.`,
    laid: (name) => `${name} puso su carta.`,
    chose: (name, letter) => `${name} eligió la ${letter}.`,
    guessed: (names, count) => `¡${names} lo ${count > 1 ? "adivinaron" : "adivinó"}!`,
    nobody: "Nadie lo vio venir.",
  },
  recap: {
    bonds: "Quién conoce a quién",
    knows: "conoce a →",
    pair: (guesser, reader) => `${guesser} conoce a ${reader}`,
    closest: (pairs, count) =>
      count === 1 ? `${pairs} mejor que nadie.` : `Empate en lo más alto: ${pairs}.`,
    manyTie: (count) => `Ninguna pareja destaca: empatan ${count}.`,
    traits: {
      bold: "audacia",
      careful: "cautela",
      cunning: "astucia",
      honest: "franqueza",
      loyal: "lealtad",
      playful: "humor",
    },
    awards: {
      mind_reader: (percent) => ({
        title: "Lee la mente",
        text: `Acertó el ${percent} % de las veces`,
      }),
      open_book: (percent) => ({
        title: "Libro abierto",
        text: `Le adivinaron el ${percent} % de las veces`,
      }),
      enigma: (percent) => ({
        title: "Todo un misterio",
        text: `Le adivinaron el ${percent} % de las veces`,
      }),
    },
  },
};
