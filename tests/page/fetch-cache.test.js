import "./kit/window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { FetchCache } from "#client/io/fetch-cache.js";
import { routes } from "./kit/network.js";
import { pass } from "./kit/window.js";

test("a path is asked for as often as the latest drawing wants, and no longer", async (context) => {
  const { mock } = context.mock.method(globalThis, "fetch");
  let [intervals, shown] = [[1000, 100], undefined];
  const draw = () => {
    for (const everyMs of intervals) shown = cache.watch("about", everyMs).value;
  };
  const cache = new FetchCache(draw);
  const requestsIn = async (ms) => {
    mock.resetCalls();
    await pass(ms);
    return mock.callCount();
  };

  routes.set("about", [200, "at home"]);
  draw();
  await pass(50);
  routes.set("about", [200, "on a hotspot"]);
  await pass(100);
  assert.equal(shown, "on a hotspot");

  intervals = [1000];
  assert.equal(await requestsIn(2000), 2);
  intervals = [];
  assert.equal(await requestsIn(2000), 0);
});
