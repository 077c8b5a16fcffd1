// Stands in for the network, so that a test decides what each socket brings, and when.

import { beforeEach } from "node:test";

/** Every socket that the page has opened in this test, oldest first. */
export const sockets = [];
/** What HTTP answers, as `[status, body]` by path under `api/`. Anything else is unreachable. */
export const routes = new Map();

beforeEach(() => {
  sockets.length = 0;
  routes.clear();
});

globalThis.WebSocket = class {
  static CONNECTING = 0;
  readyState = 0;
  sent = [];
  isClosed = false;

  constructor(url) {
    this.url = url;
    sockets.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.isClosed = true;
  }

  /** The moves and controls that were sent. */
  get requests() {
    return this.sent.filter(({ id }) => id);
  }

  /** The server's end: it accepts the connection, and answers the hello. */
  accept(message) {
    this.readyState = 1;
    this.onopen();
    this.bring(message);
  }

  bring(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  drop() {
    this.readyState = 3;
    this.onclose?.();
  }
};

globalThis.fetch = async (url) => {
  const answer = routes.get(url.split("api/")[1]);
  if (!answer) throw new TypeError("Failed to fetch");
  return Response.json(answer[1], { status: answer[0] });
};
