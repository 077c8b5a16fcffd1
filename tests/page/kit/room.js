// A room's whole screen, on a device with one token.

import "./window.js";
import { loadGame } from "#client/games/index.js";
import { keepTokens } from "#client/io/local-storage.js";
import { loadHostTools } from "#client/room/parts-on-demand.js";
import { RoomScreen } from "#client/room/screen.js";
import { sockets } from "./network.js";
import { settle } from "./window.js";

const loadParts = () => Promise.all([loadGame("situacion-limite"), loadHostTools()]);
await loadParts();

/** Opens the room, in place of any that is open, and gives its socket this first state. */
export async function openRoom(first) {
  keepTokens("ROOM", ["token"]);
  document.querySelector("room-screen")?.remove();
  document.body.appendChild(new RoomScreen("ROOM", false));
  sockets.at(-1).accept(first);
  await loadParts();
  await settle();
}

export async function bring(message) {
  sockets.at(-1).bring(message);
  await settle();
}

export async function skipAnimation() {
  document.querySelector("room-screen").skipAnimation();
  await settle();
}

export function texts(selector) {
  return [...document.querySelectorAll(selector)].map((each) => each.textContent);
}
