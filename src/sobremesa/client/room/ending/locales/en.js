/** @typedef {(count: number, guessing: boolean) => { title: string, text: string }} AwardWords */

export default {
  teams: "The teams",
  won: "Winners",
  yours: "Your result",
  yourTeamWon: "Your team won!",
  /** @type {(correct: number, answered: number, guessing: boolean) => string} */
  score: (correct, answered, guessing) =>
    `${correct} of ${answered} ${guessing ? "guessed right" : "right"}`,
  noAnswers: "No answers this time. Thanks for being here!",
  run: (/** @type {number} */ count) => `Best run: ${count} in a row`,
  /** @type {(place: number, people: number) => string} */
  place: (place, people) => `Number ${place} of ${people} in the room`,
  stars: "Stars of the room",
  awards: {
    /** @type {AwardWords} */
    most_right: (count, guessing) => ({
      title: guessing ? "Knows everyone" : "Top of the table",
      text: `${count} right ${guessing ? (count === 1 ? "guess" : "guesses") : count === 1 ? "answer" : "answers"}`,
    }),
    /** @type {AwardWords} */
    longest_run: (count, guessing) => ({
      title: "Unstoppable",
      text: `${count} ${guessing ? "guessed right" : "right"} in a row`,
    }),
    /** @type {AwardWords} */
    own_mind: (count) => ({
      title: "Told you so",
      text: `Right ${times(count)} when the team went another way`,
    }),
    /** @type {AwardWords} */
    one_of_few: (count, guessing) => ({
      title: guessing ? "Sixth sense" : "Hidden gem",
      text: `${guessing ? "Guessed right" : "Right"} ${times(count)} when few others ${guessing ? "did" : "were"}`,
    }),
    /** @type {AwardWords} */
    strong_finish: (count) => ({
      title: "Strong finish",
      text: `${count} more right in the second half`,
    }),
  },
  pages: { label: "Results", teams: "Teams", stars: "Stars", recap: "The game" },
};

/** @param {number} count */
function times(count) {
  return count === 1 ? "once" : `${count} times`;
}
