"""Rooms in a server's memory: their write path, their connections and their alarms."""
