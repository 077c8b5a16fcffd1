"""`sobremesa simulate`: bots play with no server."""

import asyncio
import json
import secrets
from functools import partial
from pathlib import Path
from typing import Annotated, Any, cast, get_args

import msgspec
import typer

from sobremesa.cli.options import Data, Database, opened_store, switch
from sobremesa.decks.model import Deck
from sobremesa.engine import house_rules
from sobremesa.engine.capabilities import EstimatesLength
from sobremesa.engine.game import AnyGame, BaseRules
from sobremesa.engine.seats import MAX_PLAYERS, MIN_PLAYERS, Strength
from sobremesa.games import game_named
from sobremesa.library.catalog import Catalog
from sobremesa.local import simulation
from sobremesa.refusals import Refusal

USUAL_PLAYERS = 4


def _rule(game: str, title: str, name: str, text: str) -> Any:
    kind = game_named(game).rules_type
    flag, panel = f"--{name.replace('_', '-')}", f"House rules of {title}"
    if isinstance(getattr(kind(), name), bool):
        return switch(flag, f"{text}.", rich_help_panel=panel)
    meaning = f"{text}: {house_rules.allowed(kind, name)}."
    return typer.Option(flag, help=meaning, rich_help_panel=panel)


_quiz_rule = partial(_rule, "preguntados", "Preguntados")
_situation_rule = partial(_rule, "situacion-limite", "Situación Límite")


def simulate(
    game: Annotated[str, typer.Argument(help="preguntados or situacion-limite.")],
    players: Annotated[
        int | None,
        typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="By default 4, or as many as --bots."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 200,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    bots: Annotated[
        str, typer.Option(help="weak, fair or strong: one for all, or by seat, as in strong,weak.")
    ] = "fair",
    deck: Annotated[str | None, typer.Option(help="A stored deck, not the built-in one.")] = None,
    as_json: Annotated[bool, switch("--json", "Print one JSON object.")] = False,
    data: Data = None,
    database: Database = None,
    minutes: Annotated[
        int | None, _rule("preguntados", "both games", "minutes", "The game clock")
    ] = None,
    mode: Annotated[str | None, _quiz_rule("mode", "How aids are dealt")] = None,
    duels: Annotated[bool | None, _quiz_rule("duels", "Allow duels")] = None,
    steps_to_crown: Annotated[
        int | None, _quiz_rule("steps_to_crown", "Squares to the crown")
    ] = None,
    first_turn_cap: Annotated[
        int | None, _quiz_rule("first_turn_cap", "The most tokens in a first turn")
    ] = None,
    aids_per_token: Annotated[
        int | None, _quiz_rule("aids_per_token", "Aids for a token, in intermediate")
    ] = None,
    tokens_to_win: Annotated[
        int | None, _quiz_rule("tokens_to_win", "Tokens that win the game")
    ] = None,
    all_play: Annotated[bool | None, _quiz_rule("all_play", "Every seat answers at once")] = None,
    once_through: Annotated[
        bool | None, _quiz_rule("once_through", "Ask no question twice")
    ] = None,
    categories: Annotated[
        str | None, _quiz_rule("categories", "Those on the wheel, parted by commas")
    ] = None,
    first_player: Annotated[
        int | None, _quiz_rule("first_player", "The seat that has the first turn")
    ] = None,
    track_length: Annotated[
        int | None, _situation_rule("track_length", "Squares to the finish")
    ] = None,
    blank_cards: Annotated[
        int | None, _situation_rule("blank_cards", "Blank cards in the deck")
    ] = None,
    reader_always_advances: Annotated[
        bool | None, _situation_rule("reader_always_advances", "A square for reading")
    ] = None,
    first_reader: Annotated[
        int | None, _situation_rule("first_reader", "The seat that reads first")
    ] = None,
    together: Annotated[bool | None, _situation_rule("together", "The table plays as one")] = None,
    rounds: Annotated[
        int | None, _situation_rule("rounds", "Laps of the table, with --together")
    ] = None,
) -> None:
    """Have bots play many games, and show how long they last and which seats win."""
    from rich.console import Console
    from rich.progress import track

    flags = {
        "minutes": minutes,
        "mode": mode,
        "duels": duels,
        "steps_to_crown": steps_to_crown,
        "first_turn_cap": first_turn_cap,
        "aids_per_token": aids_per_token,
        "tokens_to_win": tokens_to_win,
        "all_play": all_play,
        "once_through": once_through,
        "categories": None if categories is None else categories.replace(" ", "").split(","),
        "first_player": first_player,
        "track_length": track_length,
        "blank_cards": blank_cards,
        "reader_always_advances": reader_always_advances,
        "first_reader": first_reader,
        "together": together,
        "rounds": rounds,
    }
    chosen = _rules(game, {name: value for name, value in flags.items() if value is not None})
    rules = msgspec.structs.asdict(chosen)
    strengths = _strengths(bots, players)
    cards = None if deck is None else asyncio.run(_stored(deck, data, database))
    seed = secrets.randbelow(10**6) if seed is None else seed

    stderr = Console(stderr=True)
    for objection in game_named(game).rule_objections(chosen, len(strengths)):
        if not objection.blocks:
            typer.echo(f"sobremesa: {objection.message}", err=True)
    results = track(
        simulation.play(game, strengths, rules, games, seed, cards),
        "Playing",
        total=games,
        console=stderr,
        transient=True,
        disable=not stderr.is_terminal,
    )
    summary = simulation.summarise(results, len(strengths))
    if as_json:
        asked = {"game": game, "seed": seed, "bots": strengths, "rules": rules}
        typer.echo(json.dumps(asked | msgspec.to_builtins(summary)))
    else:
        _show(summary, game_named(game), chosen, strengths, seed, cards)


def _rules(game: str, changes: dict[str, Any]) -> BaseRules:
    usual: BaseRules = game_named(game).rules_type()
    for name in changes:
        if name not in usual.__struct_fields__:
            raise Refusal("bad_rules", f"--{name.replace('_', '-')} is not a house rule of {game}.")
    return house_rules.changed(usual, changes)


def _strengths(bots: str, players: int | None) -> list[Strength]:
    names = [name.strip() for name in bots.split(",")]
    for name in names:
        if name not in get_args(Strength):
            raise typer.BadParameter(f"“{name}” is not weak, fair or strong.", param_hint="--bots")
    if len(names) == 1:
        names *= players or USUAL_PLAYERS
    if players not in (None, len(names)):
        raise typer.BadParameter(f"Name 1 or {players}, not {len(names)}.", param_hint="--bots")
    return cast(list[Strength], names)


async def _stored(name: str, data: Path | None, database: str | None) -> Deck:
    async with opened_store(data, database) as store:
        return await Catalog(store).get(name)


def _show(
    summary: simulation.Summary,
    game: AnyGame,
    rules: BaseRules,
    strengths: list[Strength],
    seed: int,
    deck: Deck | None,
) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    def table(*headings: str) -> Table:
        return Table(*(Column(heading, justify="right") for heading in headings))

    length = summary.length
    cards = {
        "Shortest": length.shortest,
        "Median": length.median,
        "Mean": length.mean,
        "Longest": length.longest,
    }
    if isinstance(game, EstimatesLength):
        in_play = len(deck.cards) if deck else None
        cards["Lobby's estimate"] = game.expected_cards(rules, len(strengths), in_play)
    lengths = table("Length", *cards)
    lengths.add_row("Cards answered", *(str(round(each, 1)) for each in cards.values()))
    if isinstance(game, EstimatesLength):
        lengths.add_row("Minutes", *(str(game.minutes_for(each)) for each in cards.values()))

    seats = table("Seat", "Bot", "Wins", "Of games", "Right answers")
    for seat, strength in enumerate(strengths):
        wins, answers = summary.wins[seat], summary.answers[seat]
        right = f"{summary.right[seat] / answers:.1%}" if answers else "-"
        seats.add_row(str(seat), strength, str(wins), f"{wins / summary.games:.1%}", right)
    order = table("Order of play", "Wins", "Of games")
    for place, wins in enumerate(summary.wins_by_order, 1):
        order.add_row(str(place), str(wins), f"{wins / summary.games:.1%}")

    title = f"{game.name}: {summary.games} game(s), seed {seed}"
    spread = (
        f"Nine games in ten take {length.percentile_5} to {length.percentile_95} cards, "
        f"and {summary.ended_level / summary.games:.1%} end level."
    )
    Console(highlight=False).print(title, lengths, spread, seats, order)
