"""The readers of quiz files: a folder for each family of formats, and beside them what they share.

Begin at `detection`, which picks the reader. Each reader gives `RawCard`s, and tells the `Source`
what it skipped or doubted.
"""
