// Chooses the page's language, and loads each part's words in it.

import { recall, remember } from "../io/local-storage.js";

export const LANGUAGES = { en: "English", es: "Español", pt: "Português" };

export let language =
  [recall().language ?? "", ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => code in LANGUAGES) ?? "en";

/** @type {{ book: object, load: (language: string) => Promise<{ default: object }> }[]} */
const phrasebooks = [];

/**
 * An object that holds words in the present language, once `loadWords` has run.
 * @param {(language: string) => Promise<{ default: object }>} load
 * @returns {any}
 */
export function phrasebook(load) {
  const book = {};
  phrasebooks.push({ book, load });
  return book;
}

/**
 * A function that gives one of these sets of phrases: that of the present language. It is for a
 * part that the page can do without, since a phrasebook that fails to load fails all the others.
 * @template T
 * @param {{ en: T } & Record<keyof typeof LANGUAGES, NoInfer<T>>} byLanguage
 * @returns {() => T}
 */
export function phrasesIn(byLanguage) {
  return () => byLanguage[/** @type {keyof typeof LANGUAGES} */ (language)];
}

/** Fills every phrasebook in a language, and then sends the window a `words` event. */
export async function loadWords(code = language) {
  const loaded = await Promise.all(phrasebooks.map(({ load }) => load(code)));
  for (const [index, words] of loaded.entries()) {
    Object.assign(phrasebooks[index].book, words.default);
  }
  language = code;
  document.documentElement.lang = code === "pt" ? "pt-BR" : code;
  dispatchEvent(new Event("words"));
}

/** @param {string} code */
export function changeLanguage(code) {
  remember({ language: code });
  return loadWords(code);
}

/**
 * Joins names as the language does: "Ana, Zé and Tom".
 * @param {string[]} names
 */
export function listed(names) {
  return new Intl.ListFormat(language).format(names);
}
