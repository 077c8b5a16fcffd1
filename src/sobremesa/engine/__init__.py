"""What games share: the `Game` interface, taking a step, seats, chance and piles."""
