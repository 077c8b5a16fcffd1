// Finds cards whatever the case or the accents. It needs no index, which would be slow to make.

/** @import { Card } from "../protocol.js" */

const ACCENTED = Array.from({ length: 0xc0 }, (_, index) => String.fromCharCode(0xc0 + index));

/**
 * The cards whose text or options hold what is sought, in any of their languages.
 * @param {Card[]} cards
 * @param {string} sought
 */
export function searchCards(cards, sought) {
  const letters = [...sought.trim().normalize()].map((letter) => {
    const alike = ACCENTED.filter((other) => unaccented(other) === unaccented(letter));
    const codes = [letter, unaccented(letter), ...alike].map((each) =>
      each.codePointAt(0)?.toString(16),
    );
    return `[${codes.map((code) => `\\u{${code}}`).join("")}]`;
  });
  if (!letters.length) return cards;
  const pattern = new RegExp(letters.join(""), "iu");
  return cards.filter(({ texts }) =>
    Object.values(texts).some(({ text, options }) =>
      pattern.test(`${text}\n${options.join("\n")}`),
    ),
  );
}

/** @param {string} letter */
function unaccented(letter) {
  return [...letter.normalize("NFD")][0];
}
