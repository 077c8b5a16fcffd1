/** @type {typeof import("./en.js").default} */
export default {
  guide: {
    draw: ["Saca una situación", "Quien lee la dice en voz alta y elige en secreto qué haría."],
    guess: ["Adivina", "Los demás eligen en secreto lo que creen que respondió."],
    walk: (readerAlwaysMoves) => [
      "Avanza",
      `Si aciertas, avanzas una casilla. Quien lee avanza una, y otra por cada acierto. Si nadie acierta, ${readerAlwaysMoves ? "solo quien lee avanza una" : "nadie se mueve"}.`,
    ],
    walkTogether: ["Avancen juntos", "Con cada acierto, todos avanzan una casilla."],
    score: (rounds) => [
      "Gánenle al azar",
      `Cada cual lee ${rounds === 1 ? "una vez" : `${rounds} veces`}. Al final verán cuánto se conocen.`,
    ],
    ahead: [
      "Quién va ganando",
      "Si se acaba el tiempo, gana la ficha más adelantada. El empate se comparte.",
    ],
    blanks: ["Cartas en blanco", "Con una en blanco, quien lee inventa la situación."],
    win: (squares) => [
      "Gana",
      `Gana quien llegue primero a la bandera, que está a ${squares} casillas.`,
    ],
  },
  inForce: {
    together: "Todos juntos",
    rounds: (count) => (count === 1 ? "1 ronda" : `${count} rondas`),
    readerMoves: "Quien lee siempre avanza",
    track: (squares) => `${squares} casillas hasta la bandera`,
    blanks: (count) => `${count || "Sin"} ${count === 1 ? "carta" : "cartas"} en blanco`,
    firstReader: (name) => `Empieza ${name}`,
  },
  objections: {
    first_reader_absent:
      "Quien iba a empezar se fue. Elige a otra persona en las reglas de la casa.",
    no_cards:
      "Estos mazos no tienen cartas para esta mesa. Suma un mazo o elige todas las situaciones.",
  },
  mostlyBlanks: (cards, blanks) =>
    `La mayoría de las cartas saldrán en blanco, para escribirlas. En blanco: ${blanks}. Escritas: ${cards}.`,
  noBlanks: "Jugar sin cartas en blanco",
  repeats: (cards, expected) =>
    `Se repetirán situaciones: esta partida lleva unas ${expected}, y hay ${cards}. Suma cartas o acorta la partida.`,
  together: {
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    score: (right, guesses) => `Aciertos: ${right} de ${guesses}`,
    outOf: (right, guesses) => `${right} de ${guesses}`,
    outcome: (right, guesses) => `Juntos acertaron ${right} de ${guesses}`,
    title: "Lo que lograron juntos",
    thisGame: "Esta partida",
    luck: "Al azar",
    earlier: (ago) => (ago === 1 ? "La anterior" : `Hace ${ago} partidas`),
    perfect: "Ni un fallo. ¡Se leen la mente!",
    record: "¡Su mejor partida hasta ahora!",
    aboveLuck: "Mejor que el azar: sí que se conocen.",
    likeLuck: "No le ganaron al azar. ¡Todavía pueden sorprenderse!",
  },
  status: {
    reveal: (name) => `¿Qué eligió ${name}?`,
    you: {
      draw: "Te toca. ¡Saca una carta!",
      write: "¡En blanco! Inventa la situación",
      choose: "¿Qué harías? Elige en secreto",
      guessAhead: (name) => `¿Qué elegirá ${name}?`,
      guess: (name) => `Adivina qué eligió ${name}`,
    },
    others: {
      draw: (name) => `${name} saca una carta`,
      write: (name) => `${name} está escribiendo una carta`,
      choose: (name) => `${name} elige en secreto`,
      guess: (names) => `Esperando a ${names}`,
    },
  },
  draw: "Sacar una carta",
  another: "Sacar otra carta",
  pile: "¿Qué situación saldrá?",
  blank: "Carta en blanco: todo puede pasar.",
  whatWould: (name) => `¿Qué haría ${name}?`,
  held: (name) =>
    `Tu respuesta se envía en cuanto ${name} elija. Mientras tanto, puedes cambiarla.`,
  photoFinish: (name) => `¡Por un pelo! Leía ${name}, y quien lee avanza primero.`,
  thinking: "Sigue pensando",
  laid: "Boca abajo",
  situation: "La situación",
  option: (letter) => `Opción ${letter}`,
  example: "Encuentras una billetera llena de dinero…",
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
    choseThis: (name, text) => `${name} eligió «${text}»`,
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
        title: "Telépata",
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
