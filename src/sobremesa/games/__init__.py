"""The games that a room can play."""

from sobremesa.engine.game import AnyGame
from sobremesa.games.preguntados.game import Preguntados
from sobremesa.games.situacion.game import SituacionLimite
from sobremesa.refusals import Refusal

GAMES: dict[str, AnyGame] = {game.name: game for game in (Preguntados(), SituacionLimite())}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal("unknown_game", f"There is no such game. Choose {' or '.join(GAMES)}.")
    return GAMES[name]
