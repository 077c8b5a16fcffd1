/** @typedef {(count: number) => string} Counted */

export default {
  trivia: {
    title: "The guests’ questions",
    hint: "Write up to ten, in secret. Each is asked of somebody else, with your name on it, in the language that you write.",
    onYourPhone: "Write yours on your phone, in secret. Each is asked of somebody else.",
    write: "Write a question",
    text: "Your question",
    example: "What did I want to be when I was six?",
    sent: "It’s in! Write another, or close this.",
    enough: "That’s all ten. Withdraw one to write another.",
    /** @type {Counted} */
    yours: (count) => `Your questions (${count})`,
    /** @type {Counted} */
    soFar: (count) => (count === 1 ? "1 question is waiting" : `${count} questions are waiting`),
    /** @type {Counted} */
    keep: (count) => `Keep the guests’ questions (${count}) as a deck`,
  },
  situations: {
    title: "The guests’ situations",
    hint: "Write up to ten, in secret. Each goes to somebody else, with your name on it, in the language that you write.",
    onYourPhone: "Write yours on your phone, in secret. Each goes to somebody else.",
    write: "Write a situation",
    text: "Your situation",
    example: "You find Grandma’s diary, open at a page about you. What do you do?",
    sent: "It’s in! Write another, or close this.",
    enough: "That’s all ten. Withdraw one to write another.",
    /** @type {Counted} */
    yours: (count) => `Your situations (${count})`,
    /** @type {Counted} */
    soFar: (count) => (count === 1 ? "1 situation is waiting" : `${count} situations are waiting`),
    /** @type {Counted} */
    keep: (count) => `Keep the guests’ situations (${count}) as a deck`,
  },
  rightAnswer: "The right answer",
  /** @type {(isOptional: boolean) => string} */
  wrongAnswer: (isOptional) => (isOptional ? "Another wrong one (optional)" : "A wrong answer"),
  option: (/** @type {string} */ letter) => `Option ${letter}`,
  repeated: "You already have this option. Write a different one.",
  picture: "The card’s picture",
  alt: "The picture in words (optional)",
  altHint: "For anyone who cannot see it. Don’t give the answer away.",
  send: "Add it to the game",
  save: "Save the changes",
  changing: "Change your card",
  change: "Change",
  withdraw: "Withdraw",
  dropped: "The host has left this one out.",
  /** @type {(cards: number, dropped: number) => string} */
  counts: (cards, dropped) =>
    [cards && `${cards} written`, dropped && `${dropped} left out`].filter(Boolean).join(", "),
  drop: "Leave out",
  restore: "Put back",
  read: "Read them first",
  readHint: "For a host who is not playing. Everyone is told.",
  noneYet: "Nobody has written one yet.",
  hostReads: "The host can read the cards before they come up.",
  ownerHasThem: "The cards from before have been saved as a deck, which the owner can read.",
  keepHint: "Some have not come up yet, so everyone is told.",
  deckName: (/** @type {string} */ day) => `Guests, ${day}`,
  kept: (/** @type {string} */ name) => `Kept in your own cards, as “${name}”.`,
};
