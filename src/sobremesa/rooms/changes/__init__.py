"""How a request is checked, and then applied to a copy of its room."""
