export default {
  game: "The game",
  howLong: "How long?",
  quick: "Quick game",
  full: "Full game",
  wholeDeck: "All the cards",
  /** @type {(people: number, bots: number) => string} */
  proposed: (people, bots) =>
    people + bots < 2 ? "We suggest" : `For the ${people + bots} of you, we suggest`,
  /** @type {(teams: number, fewest: number, most: number) => string[]} */
  proposeTeams: (teams, fewest, most) => [
    `Play in ${teams} teams`,
    `Everyone plays, ${fewest === most ? most : `${fewest} or ${most}`} to a team. Each picks on their own phone, and the most picked answer counts.`,
  ],
  proposeGoal: (/** @type {number} */ minutes) => `A game that fits in ${minutes} min`,
  endsEarly: (/** @type {number} */ minutes) =>
    `Played this way, it will probably end sooner: in about ${minutes} min.`,
  accept: "Play this way",
  decline: (/** @type {string} */ proposal) => `No, thanks: ${proposal}`,
  asPrinted: "As printed",
  asPrintedHint: "The rules in the box, and no others",
  guestsWrite: { trivia: "Guests write questions", situations: "Guests write situations" },
  guestsHint: "In secret, while they wait or days before.",
  brisk: "Quick bots",
  briskHint: "They play at once, and their turns are told in a few lines.",
  whichCards: "Which situations?",
  ages: { family: "For the family", all: "All of them", adults: "Adults only" },
  agesHints: {
    family: "Only situations that suit children.",
    all: "Those for children and those for grown-ups, mixed.",
    adults: "Money, loyalty, exes and secrets. Nothing sexual or cruel.",
  },
  teams: ["Teams", "Each pawn is a team, and up to 200 people play."],
  noTeams: "No teams",
  noClock: "No clock",
  noTimer: "No timer",
  noWait: "No waiting",
  decks: "Cards",
  decksHint: "Your own cards come first, and the built-in ones fill the gaps.",
  builtin: "Built-in cards",
  cards: (/** @type {number} */ count) => (count === 1 ? "1 card" : `${count} cards`),
  instead: (/** @type {string} */ game) => `Play ${game} instead`,
  start: "Start",
  players: (/** @type {number} */ count) => `${count} players`,
  /** @type {(players: number, teams: number) => string} */
  inTeams: (players, teams) => `${players} players in ${teams} teams`,
  including: (/** @type {string} */ name) => `with ${name}`,
};
