export default {
  inTeams: (/** @type {number} */ count) => `${count} teams`,
  teams: [
    "Teams",
    "Everyone picks, and the most picked answer is the team's. Members take turns as captain, who breaks ties and makes the other moves.",
  ],
  onTheClock: (/** @type {number} */ minutes) => `${minutes} min on the clock`,
  clock: ["Game clock", "When it runs out, the round is finished and the game ends."],
  withLastCall: (/** @type {number} */ seconds) => `Last call: ${seconds} s`,
  lastCall: ["Last call", "The answer stays hidden a moment longer for those guessing for fun."],
};
