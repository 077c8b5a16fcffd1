"""Every name that a program may rely on, read from the code."""

import inspect
import re
from typing import get_args

import typer

import sobremesa
from sobremesa import cli
from sobremesa.engine.messages import Skipped
from sobremesa.games import GAMES
from sobremesa.refusals import MESSAGES
from sobremesa.rooms.live.connections import Presence
from sobremesa.rooms.live.patches import Patch
from sobremesa.rooms.live.reactions import Reaction
from sobremesa.rooms.live.state_message import RoomState
from sobremesa.rooms.model.controls import AnyControl
from sobremesa.web import app, messages

SERVER_MESSAGES = (
    RoomState,
    Patch,
    messages.Ack,
    messages.Error,
    Presence,
    Reaction,
    messages.Pong,
)


def routes():
    """The page's own addresses are patterns, and stand here as `GET /`."""
    plain = (re.sub(r"\{(\w+):[^}]*\}", r"{\1}", f"{r.method} {r.path}") for r in app.ROUTES)
    return {route.replace("{page}", "") for route in plain}


def shapes(structs):
    """For each `type`, its fields."""
    return {each.__struct_config__.tag: each.__struct_fields__ for each in structs}


def public_names():
    names = {f"route {route}" for route in routes()} | {f"error {code}" for code in MESSAGES}
    tagged = {
        "client": get_args(messages.ClientMessage),
        "server": SERVER_MESSAGES,
        "control": get_args(AnyControl),
    }
    for game in GAMES.values():
        tagged[f"{game.name} move"] = get_args(game.move_type)
        tagged[f"{game.name} event"] = (*get_args(game.event_type), Skipped)
        names |= {f"{game.name} rule {rule}" for rule in game.rules_type.__struct_fields__}
    for kind, structs in tagged.items():
        for tag, fields in shapes(structs).items():
            names |= {f"{kind} {tag}", *(f"{kind} {tag}.{field}" for field in fields)}
    for body in (messages.NewRoom, messages.Arrival, messages.NewClaim):
        names |= {f"body {body.__name__}.{field}" for field in body.__struct_fields__}
    return names | {*_commands("command", typer.main.get_command(cli.app)), *_python_names()}


def _commands(path, command):
    yield path
    yield from (f"{path} {flag}" for each in command.params for flag in each.opts if "--" in flag)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{path} {name}", inner)


def _python_names():
    for name in sobremesa.__all__:
        yield f"python {name}"
        members = vars(getattr(sobremesa, name))
        for member in (each for each in members if each == "__init__" or each[0] != "_"):
            value = members[member]
            parameters = inspect.signature(value).parameters if inspect.isfunction(value) else ()
            yield f"python {name}.{member}"
            yield from (f"python {name}.{member}({each})" for each in parameters if each != "self")
