export default {
  title: "Clear the plates. It's game night.",
  tvTitle: "Which game should this screen show?",
  code: "Have a room code?",
  join: "Join",
  open: "Join a game",
  unfinished: "Resume a game",
  create: "Play with friends",
  solo: "Play against bots",
  byInvitation: "On this server, its owner starts the games. Ask them for a room code.",
  owner: "Backup and quit",
  unofficial:
    "An unofficial implementation, with its own cards and art. The games' names belong to their publishers.",
  ownGames: "Your games",
  moreGames: (/** @type {number} */ count) => (count === 1 ? "1 more game" : `${count} more games`),
  yourTurn: "Your turn",
  /** @type {(names: string, count: number) => string} */
  turnOf: (names, count) => (count === 1 ? `${names}'s turn` : `Waiting for ${names}`),
  /** @type {(names: string, count: number) => string} */
  asksForSeat: (names, count) =>
    count === 1 ? `${names} is asking for their seat` : `${names} are asking for their seats`,
  notStarted: "Not started yet",
  underWay: "Under way",
  askName: "What shall we call you?",
  name: "Your name",
  suggestedName: "Champ",
  play: "Play",
};
