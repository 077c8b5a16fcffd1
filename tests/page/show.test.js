// What the shared screen's show makes of a game: streaks, comebacks, occasions and remarks.

import "./kit/window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import preguntados from "#client/games/preguntados/index.js";
import preguntadosShow from "#client/games/preguntados/show/index.js";
import situacion from "#client/games/situacion/index.js";
import situacionShow from "#client/games/situacion/show/index.js";
import { LANGUAGES, loadWords } from "#client/i18n/language.js";
import { Cues } from "#client/room/show/cues.js";
import { takeLine } from "#client/room/show/line-picker.js";
import { card, guessing, revealed, SEATS, state } from "./kit/states.js";

await loadWords("en");

const [RIGHT, WRONG] = [1, 2];
const TOKENS = ["art", "science", "sports", "history"];

/** A game of Preguntados on a shared screen, in which a test says how each question goes. */
class Quiz {
  cues = new Cues(preguntados, preguntadosShow);
  seq = 1;
  tokens = [0, 0, 0];

  constructor({ seats = SEATS, ...room } = {}) {
    this.seats = seats;
    this.room = { rules: { tokens_to_win: 3 }, ...room };
  }

  state(changes, { room, ...others } = {}) {
    const players = this.tokens.map((count) => ({ square: 0, tokens: TOKENS.slice(0, count) }));
    const view = { phase: "spin", active: 0, winners: [], for_tokens: [], players, ...changes };
    return state(this.seq, { view, seats: this.seats, room: { ...this.room, ...room }, ...others });
  }

  asking(seat, question, changes) {
    const asked = { ...card(this.seq), category: "art", ...question };
    return this.state({ phase: "question", active: seat, question: asked, ...changes });
  }

  /** Returns the step's frames, and the cue that stays after them. */
  answer(seat, option, { forToken = false, tally, more = [] } = {}) {
    const before = this.asking(seat, { for_token: forToken });
    const number = this.seq++;
    const answers = [{ seat, option }];
    const events = [{ type: "answered", number, category: "art", right: RIGHT, answers }, ...more];
    if (forToken && option === RIGHT) {
      events.push({ type: "token_won", seat, category: TOKENS[this.tokens[seat]++] });
    }
    const winners = this.tokens[seat] === this.room.rules.tokens_to_win ? [seat] : [];
    const after = this.state(
      { winners, reveal: { ...card(number), right: RIGHT, answers } },
      {
        status: winners.length ? "over" : "playing",
        room: { tally: tally && { number, counts: tally } },
      },
    );
    const frames = this.cues.animate(before, after, events);
    return { frames, ...this.cues.at({ state: after, animation: null }) };
  }
}

const withChild = (seat) =>
  SEATS.map((each, at) => (at === seat ? { ...each, level: "young" } : each));

test("a frame before the truth has no remark, no verdict, and the streak as it was", () => {
  const quiz = new Quiz();
  for (let count = 0; count < 3; count++) quiz.answer(0, RIGHT);
  const [picks, truth] = quiz.answer(0, WRONG).frames;
  assert.equal(picks.scene.kind, "picks");
  assert.deepEqual(Object.keys(picks.cue), ["streaks", "occasion"]);
  assert.deepEqual([picks.cue.streaks, picks.cue.occasion.text], [[3], "Ana: 3 in a row"]);
  assert.deepEqual([truth.cue.streaks, truth.cue.remark.kind], [[0], "streakEnded"]);
});

test("the characters remark on what happened", () => {
  const quiz = new Quiz();
  const lost = [{ type: "token_lost", seat: 2, category: "art" }];
  const kinds = [
    quiz.answer(0, RIGHT),
    quiz.answer(0, RIGHT, { tally: [0, 2, 0, 0] }),
    quiz.answer(0, RIGHT),
    quiz.answer(1, WRONG, { tally: [1, 0, 1, 0] }),
    quiz.answer(1, WRONG, { tally: [1, 1, 0, 0] }),
    quiz.answer(1, RIGHT, { tally: [2, 0, 0, 0] }),
    quiz.answer(2, null),
    quiz.answer(2, WRONG, { forToken: true }),
    quiz.answer(1, RIGHT, { forToken: true, more: lost }),
    quiz.answer(1, RIGHT, { forToken: true }),
    quiz.answer(1, RIGHT, { forToken: true }),
  ].map(({ remark }) => remark.kind);
  assert.equal(
    kinds.join(" "),
    "right allRight streak allMissed wrong onlyOne timeUp tokenMissed stolen token win",
  );
});

test("a child's miss gets a gentle line or none, and a duel that they lose is not rubbed in", () => {
  const quiz = new Quiz({ seats: withChild(0) });
  for (let count = 0; count < 3; count++) quiz.answer(0, RIGHT);
  const kinds = Array.from({ length: 30 }, (_, index) =>
    quiz.answer(0, index % 3 ? WRONG : null, { forToken: index % 2 === 0 }),
  ).map(({ remark }) => remark?.kind);
  assert.deepEqual([...new Set(kinds)], ["gentle", undefined]);

  const more = [{ type: "token_lost", seat: 0, category: "art" }];
  assert.equal(quiz.answer(1, RIGHT, { forToken: true, more }).remark.kind, "token");
});

test("no line comes twice in a game, even after a reload, and a rematch goes on to the others", () => {
  const said = [new Quiz(), new Quiz()]
    .flatMap((quiz) =>
      Array.from({ length: 40 }, (_, n) => quiz.answer(n % 3, n % 5 ? RIGHT : WRONG)),
    )
    .flatMap(({ remark }) => (remark ? `${remark.speaker} ${remark.kind} ${remark.line}` : []));
  assert.ok(said.length > 15);
  assert.equal(new Set(said).size, said.length);

  const games = ["first", "first", "second", "second", "second", "second"];
  assert.deepEqual(
    games.map((game) => takeLine(game, "pool", 3)),
    [0, 1, 2, 0, 1, null],
  );
});

test("two misses running have different headlines", () => {
  const quiz = new Quiz();
  const headlines = Array.from({ length: 5 }, () => quiz.answer(1, WRONG).verdict()[0]);
  assert.equal(new Set(headlines).size, 5);
  for (const headline of headlines) assert.match(headline, /Zé/);
});

test("catching up from two tokens behind is a comeback, and from one it is not", () => {
  const quiz = new Quiz({ rules: { tokens_to_win: 4 } });
  const comebacks = [0, 1, 0, 2, 2, 1].map((seat) =>
    quiz
      .answer(seat, RIGHT, { forToken: true })
      .frames.flatMap(({ splash }) => (splash?.art === "rocket" ? splash.text : [])),
  );
  assert.deepEqual(comebacks, [[], [], [], [], ["What a comeback, Tom!"], []]);
});

test("n35: a streak is forgotten after a void, or after a gap in what the screen has seen", () => {
  const quiz = new Quiz();
  quiz.answer(0, RIGHT);
  quiz.cues.forget();
  assert.deepEqual(quiz.answer(0, RIGHT).streaks, [1]);
  quiz.cues.animate(quiz.state(), quiz.state(), [{ type: "voided", number: 2 }]);
  assert.deepEqual(quiz.answer(0, RIGHT).streaks, [1]);
});

test("each kind of question has its own occasion", () => {
  const quiz = new Quiz();
  quiz.tokens = [2, 1, 0];
  const occasions = [
    quiz.asking(0),
    quiz.asking(2),
    quiz.asking(1, { for_token: true }),
    quiz.asking(0, { for_token: true }),
    quiz.asking(1, {}, { phase: "duel", duel: { defender: 0 } }),
    quiz.asking(2, {}, { phase: "all_answer", for_tokens: [0, 1] }),
  ].map((asked) => preguntadosShow.occasion(asked, [2, 0, 3])?.text);
  assert.deepEqual(occasions, [
    undefined,
    "Tom: 3 in a row",
    "Zé plays for a character",
    "Ana could win it here",
    "Zé against Ana",
    "Ana could win it here",
  ]);
});

test("a brisk bot's answer holds nobody up, and a person's is still revealed in two beats", () => {
  const seats = SEATS.map((each, seat) => (seat ? { ...each, bot: "fair" } : each));
  const quiz = new Quiz({ seats, brisk: true });
  const beats = [1, 0].map((seat) => quiz.answer(seat, WRONG).frames.filter(({ ms }) => ms).length);
  assert.deepEqual(beats, [0, 2]);
  assert.equal(new Quiz({ seats }).answer(1, WRONG).frames.length, 2);
});

test("a token that a brisk bot wins on a person's question is still shown", () => {
  const seats = SEATS.map((each, seat) => (seat ? { ...each, bot: "fair" } : each));
  const more = [{ type: "token_won", seat: 1, category: "art" }];
  const { frames } = new Quiz({ seats, brisk: true }).answer(0, WRONG, { more });
  assert.equal(frames.at(-1).splash.text, "Zé wins Art!");
});

test("Moka speaks of the guesses, once they have all been turned over", () => {
  const cues = new Cues(situacion, situacionShow);
  const after = revealed(2, 4);
  const frames = cues.animate(guessing(1, 4), after, after.events);
  assert.deepEqual(
    frames.map(({ cue }) => cue.remark?.kind),
    [...Array(4).fill(undefined), "onlyOne", "onlyOne"],
  );
  assert.deepEqual(frames.at(-1).cue.remark.about, { name: "Zé", rival: "Ana" });
});

const BLANKS = {
  preguntados: {
    streak: "name count",
    streakEnded: "name count",
    stolen: "name rival",
    allMissed: "",
    allRight: "",
  },
  situacion: {
    streak: "name count",
    onlyOne: "name rival",
    right: "name rival",
    wrong: "name rival",
  },
};

for (const [game, blanks] of Object.entries(BLANKS)) {
  test(`${game} has as many lines in each language, all different, short, and with blanks that get filled`, async () => {
    const sizes = [];
    for (const language of Object.keys(LANGUAGES)) {
      const book = (await import(`#client/games/${game}/show/lines/${language}.js`)).default;
      const pools = (game === "situacion" ? [book] : Object.values(book)).flatMap(Object.entries);
      for (const [kind, lines] of pools) {
        const filled = (blanks[kind] ?? "name").split(" ");
        for (const line of lines) {
          const bare = filled.reduce((text, blank) => text.replaceAll(`{${blank}}`, "Ana"), line);
          assert.match(bare, /^[^{}]{10,80}$/);
        }
      }
      const all = pools.flatMap(([, lines]) => lines);
      assert.equal(new Set(all).size, all.length);
      sizes.push(pools.map(([kind, lines]) => `${kind} ${lines.length}`).join());
    }
    assert.equal(new Set(sizes).size, 1);
  });
}
