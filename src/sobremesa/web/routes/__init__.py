"""The HTTP routes and the WebSocket. `docs/protocol.md` lists them."""
