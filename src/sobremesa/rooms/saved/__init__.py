"""Rooms as they are stored, and the recaps and spreadsheets that are read from their logs."""
