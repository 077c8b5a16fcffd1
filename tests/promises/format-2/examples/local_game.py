"""Play Preguntados with no server: seat 0 moves at random, against a strong bot."""

import random

from sobremesa import Bot, Match

match = Match("preguntados", players=2, rules={"tokens_to_win": 3}, seed=7)
dice = random.Random(7)

while match.awaited:
    seat = match.awaited[0]
    move = dice.choice(match.moves(seat)) if seat == 0 else match.bot_move(seat, Bot("strong"))
    for event in match.play(seat, move):
        if event["type"] == "token_won":
            print(f"Seat {event['seat']} takes the {event['category']} token.")

print(f"Seat {match.winners[0]} wins.")
