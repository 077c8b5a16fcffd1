// A report's page ranks and counts its questions without the tie-breaks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutTieBreaks } from "#client/report/tie-breaks.js";

test("tie-breaks leave the ranking, and each person's places follow their questions", () => {
  const questions = [true, false, true, false, false].map((tie_break, text) => ({
    text,
    tie_break,
  }));
  const people = [{ wrong: [0, 1, 2, 4], missed: [3] }];

  const counted = withoutTieBreaks(/** @type {any} */ ({ questions, people }));

  assert.deepEqual(
    counted.questions.map(({ text }) => text),
    [1, 3, 4],
  );
  assert.deepEqual(counted.people, [{ wrong: [0, 2], missed: [1] }]);
});
