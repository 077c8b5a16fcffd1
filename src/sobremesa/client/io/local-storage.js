// What this browser keeps in localStorage. Where that is forbidden, it lasts until the page closes.

/**
 * @typedef {object} Visit
 * @property {string[]} tokens
 * @property {number} at
 * @property {{ seq: number, at: number }} [seen] The last state that was shown, and until when.
 * @property {number} [gatheredAt] When several players were last online together.
 *
 * @typedef {{ role: string, isHost: boolean, wantsSeat: boolean }} KnownRole
 *
 * @typedef {object} Stored
 * @property {Record<string, Visit>} rooms
 * @property {Record<string, KnownRole>} [roles] By token.
 * @property {Record<string, any>} [unsavedCards] The library's drafts.
 * @property {string} [device]
 * @property {string} [language]
 * @property {string} [name]
 * @property {{ code: string, guest?: string, host?: string, another?: string }} [typedNames] Not yet sent.
 * @property {string} [owner] The owner's key.
 * @property {string} [guest] The key in the terminal's QR code.
 * @property {Record<string, import("../room/writing/draft.js").Draft>} [cardDrafts]
 * @property {boolean} [muted]
 * @property {boolean} [voice]
 * @property {boolean} [waitsForTap] Whether the page never presses a button by itself after a wait.
 * @property {import("../room/show/line-picker.js").LinesSaid} [linesSaid]
 * @property {{ about: string, fields: Record<string, string> }} [draft]
 */

const KEY = `sobremesa ${new URL("../../..", import.meta.url).pathname}`;
const ROOMS_REMEMBERED = 12;

/** @type {Stored | null} */
let unsaved = null;

/** @returns {Stored} */
export function recall() {
  try {
    return unsaved ?? { rooms: {}, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { rooms: {} };
  }
}

/** @param {Partial<Stored>} changes */
export function remember(changes) {
  const stored = { ...recall(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    unsaved = stored;
  }
}

/** A random name for this browser, by which a host can keep it out of a room (N41). */
export function deviceId() {
  if (!recall().device) remember({ device: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  return recall().device;
}

/** @param {string} code */
export function tokensOf(code) {
  return visitTo(code)?.tokens ?? [];
}

/**
 * @param {string} code
 * @returns {Visit | undefined}
 */
export function visitTo(code) {
  return recall().rooms[code];
}

/**
 * Adds to what is stored of a room, if this browser has a token for it.
 * @param {string} code
 * @param {Partial<Visit>} changes
 */
export function noteVisit(code, changes) {
  const { rooms } = recall();
  if (rooms[code]) remember({ rooms: { ...rooms, [code]: { ...rooms[code], ...changes } } });
}

/**
 * Stores a room's tokens. Only the rooms that were stored last are kept.
 * @param {string} code
 * @param {string[]} tokens With none, the room is forgotten.
 */
export function keepTokens(code, tokens) {
  const latest = { ...visitTo(code), tokens, at: Date.now() };
  const visits = Object.entries({ ...recall().rooms, [code]: latest })
    .filter(([, visit]) => visit.tokens.length)
    .sort(([, one], [, other]) => other.at - one.at);
  remember({ rooms: Object.fromEntries(visits.slice(0, ROOMS_REMEMBERED)) });
}
