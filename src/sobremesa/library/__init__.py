"""The deck library: stored decks, the inbox, and the jobs that import, export and print."""
