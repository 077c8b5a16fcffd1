"""Decks of cards: their model, their checks, and the files they come in.

`reading.read` imports a file, `writing.write` exports a deck, `validation.validate` refuses a deck
that cannot be played, and `check.check` reports what is merely suspicious.
"""
