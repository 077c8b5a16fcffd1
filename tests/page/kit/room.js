// A room's whole screen, on a device with any number of tokens.

import "./window.js";
import { loadGame } from "#client/games/index.js";
import { keepTokens } from "#client/io/local-storage.js";
import { loadHostTools } from "#client/room/parts-on-demand.js";
import { RoomScreen } from "#client/room/screen.js";
import { sockets } from "./network.js";
import { settle } from "./window.js";

const loadParts = () => Promise.all([loadGame("situacion-limite"), loadHostTools()]);
await loadParts();

/** Opens the room, in place of any that is open, with a token for each of these first states. */
export async function openRoom(...states) {
  const tokens = states.map((_, index) => `token-${index}`);
  keepTokens("ROOM", tokens);
  document.querySelector("room-screen")?.remove();
  sockets.length = 0;
  const screen = document.body.appendChild(new RoomScreen("ROOM", false));
  for (const [index, first] of states.entries()) sockets[index].accept(first);
  await loadParts();
  await settle();
  return screen;
}

/** Has the socket of the token at this place bring a message. */
export async function bring(index, message) {
  sockets[index].bring(message);
  await settle();
}

export async function tap(selector) {
  document.querySelector(selector).click();
  await settle();
}

export async function skipAnimation() {
  document.querySelector("room-screen").skipAnimation();
  await settle();
}

export function texts(selector) {
  return [...document.querySelectorAll(selector)].map((each) => each.textContent);
}
