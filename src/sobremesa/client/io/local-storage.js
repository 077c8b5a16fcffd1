// What this browser remembers. Where storage is forbidden, it lasts until the page is closed.

/**
 * @typedef {object} Visit
 * @property {string[]} tokens
 * @property {number} at
 *
 * @typedef {object} Memory
 * @property {Record<string, Visit>} rooms
 * @property {string} [language]
 * @property {string} [name]
 * @property {string} [owner] The owner's key.
 * @property {string} [guest] The key in the terminal's QR code.
 * @property {boolean} [muted]
 * @property {boolean} [voice]
 * @property {{ about: string, fields: Record<string, string> }} [draft]
 */

const NAME = `sobremesa ${new URL("../../..", import.meta.url).pathname}`;
const ROOMS_REMEMBERED = 12;

/** @type {Memory | null} */
let unsaved = null;

/** @returns {Memory} */
export function recall() {
  try {
    return unsaved ?? { rooms: {}, ...JSON.parse(localStorage.getItem(NAME) ?? "{}") };
  } catch {
    return { rooms: {} };
  }
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  const memory = { ...recall(), ...changes };
  try {
    localStorage.setItem(NAME, JSON.stringify(memory));
  } catch {
    unsaved = memory;
  }
}

/** @param {string} code */
export function tokensOf(code) {
  return recall().rooms[code]?.tokens ?? [];
}

/**
 * @param {string} code
 * @param {string[]} tokens With none, the room is forgotten.
 */
export function keepTokens(code, tokens) {
  const visits = Object.entries({ ...recall().rooms, [code]: { tokens, at: Date.now() } })
    .filter(([, visit]) => visit.tokens.length)
    .sort(([, one], [, other]) => other.at - one.at);
  remember({ rooms: Object.fromEntries(visits.slice(0, ROOMS_REMEMBERED)) });
}
