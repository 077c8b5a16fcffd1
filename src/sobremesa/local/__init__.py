"""The Python API: games played in memory, with no server."""
