"""Rooms: what one is, how it changes, how it is saved, and how it runs in a server."""
