"""Who is compared."""

from benchmarks import load, script
from benchmarks.contenders import boardgame, colyseus, floor, node, sobremesa
from benchmarks.contenders.contender import Contender

_RIVALS = (boardgame.IN_MEMORY, boardgame.IN_FILES, colyseus.WITH_VIEWS, colyseus.WITH_PATCHES)


async def lineup(*, rivals: bool) -> list[Contender]:
    if rivals:
        node.install()
    ours = sobremesa.AS_THE_PAGE, sobremesa.WITH_WHOLE_STATES
    size = round(await bytes_per_move_of_a_new_table() / script.SEATS)
    return [*ours, floor.sending(size), *(_RIVALS if rivals else ())]


async def bytes_per_move_of_a_new_table() -> float:
    """What four pages get in a game's first lap, when compression has yet to learn anything."""
    async with sobremesa.serving() as server:
        room = sobremesa.SobremesaRoom(server)
        try:
            await room.open()
            with load.measured([room]) as spell:
                for _ in range(script.SEATS * script.MOVES_PER_ROUND):
                    await room.play()
        finally:
            await room.leave()
    return spell.bytes / spell.moves
