// What the home page says of this device's games.

import "./kit/window.js";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { watchOwnGames } from "#client/home/own-games.js";
import { ownGamesList } from "#client/home/room-lists.js";
import { loadWords } from "#client/i18n/language.js";
import { keepTokens } from "#client/io/local-storage.js";
import { noteRole } from "#client/room/connection/known-roles.js";
import { draw } from "#client/ui/dom.js";

await loadWords();

const ROOM = { game: "situacion-limite", status: "playing", seats: ["Ana", "Zé"], awaited: [1] };

test("a game in which someone asks its host for their seat comes first, and is marked", async () => {
  for (const code of ["AAAA", "BBBB", "CCCC"]) {
    keepTokens(code, [`host of ${code}`, `Ana in ${code}`]);
    noteRole(`host of ${code}`, { role: "watcher", host: true });
    noteRole(`Ana in ${code}`, { role: "player" });
  }
  mock.method(globalThis, "fetch", async (url, { headers }) => {
    const claims = headers.Authorization === "Bearer host of BBBB" ? ["Zé"] : undefined;
    return Response.json({ ...ROOM, code: url.split("/").at(-1), claims });
  });

  const { value: games } = await watchOwnGames().next();
  draw(document.body, ownGamesList(games, assert.fail));

  const texts = (selector) => [...document.querySelectorAll(selector)].map((b) => b.textContent);
  assert.deepEqual(texts(".turn"), ["Zé is asking for their seat", "Zé's turn", "Zé's turn"]);
  assert.deepEqual(texts(".own-turn .turn"), ["Zé is asking for their seat"]);
});
