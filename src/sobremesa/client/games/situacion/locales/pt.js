/** @type {typeof import("./en.js").default} */
export default {
  guide: {
    draw: [
      "Tire uma situação",
      "Quem está na vez lê em voz alta e escolhe em segredo o que faria.",
    ],
    guess: ["Adivinhe", "Os outros marcam em segredo o que acham que a pessoa escolheu."],
    walk: (readerAlwaysMoves) => [
      "Avance",
      `Quem acerta anda uma casa. Quem leu anda uma por acerto, e mais uma. Se ninguém acerta, ${readerAlwaysMoves ? "quem leu anda uma mesmo assim" : "ninguém anda"}.`,
    ],
    walkTogether: ["Avancem juntos", "A cada acerto, todos andam uma casa."],
    score: (rounds) => [
      "Acertem mais que no chute",
      `Cada um lê ${rounds === 1 ? "uma vez" : `${rounds} vezes`}. No fim, vocês veem o quanto se conhecem.`,
    ],
    ahead: [
      "Quem está na frente",
      "Se o tempo acabar, vence o peão mais adiantado. No empate, a vitória é dividida.",
    ],
    blanks: ["Cartas em branco", "Com uma em branco, quem lê inventa a situação."],
    win: (squares) => [
      "Vença",
      `Vence quem chegar primeiro à bandeira, que fica a ${squares} casas.`,
    ],
  },
  inForce: {
    together: "Todos juntos",
    rounds: (count) => (count === 1 ? "1 rodada" : `${count} rodadas`),
    readerMoves: "Quem lê sempre anda",
    track: (squares) => `${squares} casas até a bandeira`,
    blanks: (count) => `${count || "Sem"} ${count === 1 ? "carta" : "cartas"} em branco`,
    firstReader: (name) => `${name} começa`,
  },
  objections: {
    first_reader_absent: "Quem ia começar saiu. Escolha outra pessoa nas regras da casa.",
    no_cards:
      "Estes baralhos não têm cartas para esta mesa. Inclua outro ou escolha todas as situações.",
  },
  mostlyBlanks: (cards, blanks) =>
    `A maioria das cartas vai sair em branco, para vocês escreverem. Em branco: ${blanks}. Escritas: ${cards}.`,
  noBlanks: "Jogar sem cartas em branco",
  repeats: (cards, expected) =>
    `As situações vão se repetir: esta partida usa umas ${expected}, e só há ${cards}. Inclua mais cartas ou encurte a partida.`,
  together: {
    round: (round, rounds) => `Rodada ${round} de ${rounds}`,
    score: (right, guesses) => `Acertos: ${right} de ${guesses}`,
    outOf: (right, guesses) => `${right} de ${guesses}`,
    outcome: (right, guesses) => `Juntos, vocês acertaram ${right} de ${guesses}`,
    title: "O placar de vocês",
    thisGame: "Esta partida",
    luck: "No chute",
    earlier: (ago) => (ago === 1 ? "A anterior" : `Há ${ago} partidas`),
    perfect: "Nenhum erro. Vocês leem pensamentos!",
    record: "A melhor partida de vocês até agora!",
    aboveLuck: "Melhor que no chute: vocês se conhecem mesmo.",
    likeLuck: "Não foi melhor que no chute. Vocês ainda se surpreendem!",
  },
  status: {
    reveal: (name) => `O que ${name} escolheu?`,
    you: {
      draw: "Sua vez. Tire uma carta!",
      write: "Em branco! Invente a situação",
      choose: "O que você faria? É segredo",
      guessAhead: (name) => `O que ${name} vai escolher?`,
      guess: (name) => `Adivinhe o que ${name} escolheu`,
    },
    others: {
      draw: (name) => `${name} vai tirar uma carta`,
      write: (name) => `${name} está escrevendo uma carta`,
      choose: (name) => `${name} escolhe em segredo`,
      guess: (names) => `Esperando ${names}`,
    },
  },
  draw: "Tirar uma carta",
  another: "Prefiro tirar outra",
  pile: "Vem aí uma saia justa.",
  blank: "Carta em branco: vale tudo.",
  whatWould: (name) => `O que ${name} faria?`,
  held: (name) => `Seu palpite vai assim que ${name} escolher. Até lá, você pode trocar.`,
  photoFinish: (name) => `Foi por pouco! ${name} estava lendo, e quem lê anda primeiro.`,
  thinking: "Ainda pensando",
  laid: "Virada para baixo",
  situation: "A situação",
  option: (letter) => `Opção ${letter}`,
  example: "Você acha uma carteira cheia de dinheiro…",
  playIt: "Jogar esta carta",
  keep: "Guardar minha carta para outro dia",
  kept: "Guardada. Ela está na biblioteca de baralhos.",
  events: {
    turn: (name) => `É a vez de ${name}.`,
    drew: (name) => `${name} tirou uma carta.`,
    drewBlank: (name) => `${name} tirou uma em branco.`,
    laid: (name) => `${name} já escolheu.`,
    chose: (name, letter) => `${name} escolheu ${letter}.`,
    guessed: (names, count) => `${names} ${count > 1 ? "acertaram" : "acertou"}!`,
    choseThis: (name, text) => `${name} escolheu “${text}”`,
    nobody: "Por essa ninguém esperava.",
  },
  recap: {
    bonds: "Quem conhece quem",
    knows: "conhece →",
    pair: (guesser, reader) => `${guesser} conhece ${reader}`,
    closest: (pairs, count) =>
      count === 1 ? `${pairs} como ninguém.` : `Empate no topo: ${pairs}.`,
    manyTie: (count) => `Nenhuma dupla se destaca: ${count} empatam.`,
    traits: {
      bold: "ousadia",
      careful: "cautela",
      cunning: "astúcia",
      honest: "franqueza",
      loyal: "lealdade",
      playful: "humor",
    },
    awards: {
      mind_reader: (percent) => ({
        title: "Lê pensamentos",
        text: `Acertou ${percent}% das vezes`,
      }),
      open_book: (percent) => ({
        title: "Livro aberto",
        text: `Os outros acertaram ${percent}%`,
      }),
      enigma: (percent) => ({ title: "Um mistério", text: `Os outros acertaram ${percent}%` }),
    },
  },
};
