import "./kit/window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { keyInLink } from "#client/io/http.js";

test("a key is read from a link whether or not it was escaped", () => {
  assert.equal(keyInLink("http://192.168.1.20:8600/#owner=a+b%2Bc", "owner"), "a+b+c");
  assert.equal(keyInLink("#guest=abc", "owner"), null);
  assert.equal(keyInLink("a key by itself", "owner"), null);
});
