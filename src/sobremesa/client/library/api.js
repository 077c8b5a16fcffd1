// The library's requests to the server. Each rejects with a `Refusal` if it is not granted.

import { download } from "../io/download.js";
import { ask, Refusal } from "../io/http.js";
import { MAX_PICTURE_BYTES } from "../ui/picture-chooser/index.js";

/**
 * @import { Card, Category, Choices, Deck, Edit, Finding, Kind, Overview, PaperCard, Progress,
 *   Reading, StoredDeck } from "./protocol.js"
 */
/** @typedef {{ version: string, deck: Deck }} VersionedDeck */

/**
 * @param {string} [token] An owner's key to try, in place of the one that this browser has.
 * @returns {Promise<Overview>}
 */
export function fetchOverview(token) {
  return ask("library/overview", { token });
}

/**
 * @param {string} name
 * @returns {Promise<VersionedDeck>}
 */
export function fetchDeck(name) {
  return ask(deckPath(name));
}

/**
 * The possible mistakes in a deck's cards.
 * @param {string} name
 * @returns {Promise<Finding[]>}
 */
export function fetchFindings(name) {
  return ask(`${deckPath(name)}/findings`);
}

/**
 * A deck's cards as they are printed.
 * @param {string} name
 * @param {{ language: string, family: boolean, country: string | null }} options
 * @param {Category[]} slots Those of the wheel that is printed with them.
 * @returns {Promise<PaperCard[]>}
 */
export function fetchPaperCards(name, { language, family, country }, slots) {
  const query = new URLSearchParams({ language, family: String(family), country: country ?? "" });
  query.set("slots", slots.join());
  return ask(`${deckPath(name)}/paper?${query}`);
}

/**
 * @param {{ kind: Kind, name: string, cards: Card[] }} deck
 * @param {boolean} isPrivate
 * @returns {Promise<StoredDeck>}
 */
export function createDeck(deck, isPrivate = true) {
  return ask(`library/decks?private=${isPrivate}`, { body: deck });
}

/**
 * @param {string} name
 * @param {boolean} isPrivate
 */
export async function setPrivate(name, isPrivate) {
  await ask(`${deckPath(name)}/private`, { method: "PUT", body: { private: isPrivate } });
}

/**
 * @param {string} name
 * @param {Edit} edit
 * @returns {Promise<StoredDeck>}
 */
export function editDeck(name, edit) {
  return ask(deckPath(name), { method: "PATCH", body: edit });
}

/** @param {string} name */
export async function deleteDeck(name) {
  await ask(deckPath(name), { method: "DELETE" });
}

/**
 * Undoes the replacing of a deck.
 * @param {string} name
 * @returns {Promise<StoredDeck>}
 */
export function bringBackDeck(name) {
  return ask(`${deckPath(name)}/undo`, { method: "POST" });
}

/**
 * Has this server play a card in the place of a built-in one, or with null play none.
 * @param {string} deck
 * @param {string} id
 * @param {Card | null} card
 */
export async function correctCard(deck, id, card) {
  await ask(correctionPath(deck, id), { method: "PUT", body: { card } });
}

/**
 * @param {string} deck
 * @param {string} id
 */
export async function undoCorrection(deck, id) {
  await ask(correctionPath(deck, id), { method: "DELETE" });
}

/** @param {{ id: string }[]} items */
export async function deleteInboxItems(items) {
  for (const { id } of items) await ask(`library/inbox/${id}`, { method: "DELETE" });
}

/**
 * Reads a file as a deck, and stores nothing.
 * @param {Blob} file
 * @param {{ filename: string, choices: Choices, signal: AbortSignal }} options
 * @returns {Promise<Reading>}
 */
export function previewFile(file, { filename, choices, signal }) {
  const query = new URLSearchParams({ filename, choices: JSON.stringify(choices) });
  return ask(`library/preview?${query}`, { body: file, signal });
}

/**
 * Reads a file as a deck, and stores it. A deck that it replaces can be brought back.
 * @param {Blob} file
 * @param {object} options
 * @param {string} options.name
 * @param {Choices} options.choices
 * @param {Map<string, string>} options.pictures The addresses of those added, by card id.
 * @param {boolean} options.replace
 * @param {boolean} options.isPrivate
 * @returns {Promise<StoredDeck>}
 */
export function importFile(file, { name, choices, pictures, replace, isPrivate }) {
  const added = new Blob(pictures.size ? [JSON.stringify(Object.fromEntries(pictures))] : []);
  const query = new URLSearchParams({
    choices: JSON.stringify(choices),
    replace: String(replace),
    undoable: String(replace),
    private: String(isPrivate),
    pictures_length: String(added.size),
  });
  return ask(`${deckPath(name)}?${query}`, { method: "PUT", body: new Blob([added, file]) });
}

/**
 * Sends a picture, and gives its address for a card.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function uploadPicture(file) {
  if (file.size > MAX_PICTURE_BYTES) throw refusal("picture_too_large");
  return (await ask("library/pictures", { body: file })).picture;
}

/**
 * How far the server has got with the file that it is reading.
 * @returns {Promise<Progress>}
 */
export function fetchProgress() {
  return ask("library/progress");
}

/**
 * @param {string} name
 * @param {string} extension
 * @param {string} [language] The one to write, in a format that holds only one.
 */
export function downloadDeck(name, extension, language) {
  const query = language ? `?${new URLSearchParams({ language })}` : "";
  return download(`${deckPath(name)}/export.${extension}${query}`, `${name}.${extension}`);
}

/**
 * Saves a spreadsheet to fill in, as a file of this name.
 * @param {Kind} kind
 * @param {string} language
 * @param {string} name
 */
export function downloadTemplate(kind, language, name) {
  return download(`library/templates/${kind}.xlsx?language=${language}`, `${name}.xlsx`);
}

/**
 * A refusal like the server's, for a request that is not worth sending.
 * @param {string} code
 */
export function refusal(code) {
  return new Refusal({ code, message: code });
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function isRefusal(error, code) {
  return error instanceof Refusal && error.code === code;
}

/**
 * @param {string} deck
 * @param {string} id
 */
function correctionPath(deck, id) {
  return `library/corrections/${deck}/${encodeURIComponent(id)}`;
}

/** @param {string} name */
function deckPath(name) {
  // Browsers and proxies would take these for parts of the address.
  if (/^\.*$|\//.test(name)) throw refusal("bad_name");
  return `library/decks/${encodeURIComponent(name)}`;
}
