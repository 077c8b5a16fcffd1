"""What a room is made of. Nothing here does any input or output."""
