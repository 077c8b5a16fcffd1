// Saving the server's files on this device.

import { language } from "../i18n/language.js";
import { request } from "./http.js";

/** @import { RequestOptions } from "./http.js" */

/**
 * Saves what the API gives as a file.
 * @param {string} path
 * @param {string} filename
 * @param {RequestOptions} [options]
 */
export async function download(path, filename, options) {
  const href = URL.createObjectURL(await (await request(path, options)).blob());
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Saves the spreadsheet of everyone's answers.
 * @param {string} path That of a room, or of a kept report.
 * @param {{ code: string, played?: number | null }} game It was played at this Unix time, or today.
 * @param {string} [token]
 */
export function downloadAnswers(path, { code, played }, token) {
  const day = dayInAName(played ? new Date(played * 1000) : undefined);
  return download(`${path}/answers.xlsx?language=${language}`, `${day} ${code}.xlsx`, { token });
}

/** A date for a file's name, such as 2026-12-25, which is how Swedish writes it. */
export function dayInAName(date = new Date()) {
  return date.toLocaleDateString("sv");
}
