// Sets a report's tie-breaks apart, so that they have no rank and count in no total.

/** @import { Report } from "./protocol.js" */

/**
 * The report with only its other questions, among which each person's places are counted afresh.
 * @param {Report} report
 * @returns {Report}
 */
export function withoutTieBreaks(report) {
  const kept = [...report.questions.keys()].filter((place) => !report.questions[place].tie_break);
  const newPlaces = new Map(kept.map((place, newPlace) => [place, newPlace]));
  const moved = (/** @type {number[]} */ places) =>
    places.flatMap((place) => newPlaces.get(place) ?? []);
  return {
    ...report,
    questions: kept.map((place) => report.questions[place]),
    people: report.people.map((person) => ({
      ...person,
      wrong: moved(person.wrong),
      missed: moved(person.missed),
    })),
  };
}
