"""Write the page's message types from the Python ones: `python -m scripts.page_types`."""

import json
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import inspect

from sobremesa.decks.check import Finding
from sobremesa.decks.model import Category, Kind
from sobremesa.decks.reading import Choices, Reading
from sobremesa.engine.capabilities import FaceDown, HasRecap
from sobremesa.engine.game import BaseRules
from sobremesa.engine.messages import Event, Move, Skipped
from sobremesa.engine.view import CardFace, GameView
from sobremesa.games import GAMES
from sobremesa.library.catalog import DeckSummary
from sobremesa.library.messages import Edit, Overview, PaperCard, Progress, StoredDeck
from sobremesa.rooms.live.connections import Presence
from sobremesa.rooms.live.patches import Patch
from sobremesa.rooms.live.reactions import Reaction, ReactionName
from sobremesa.rooms.live.state_message import RoomState
from sobremesa.rooms.saved.kept_reports import ReportList
from sobremesa.rooms.saved.personal_results import PersonalResults
from sobremesa.rooms.saved.report import Report
from sobremesa.rooms.saved.written_cards import WrittenCardView
from sobremesa.web import messages
from sobremesa.web.assets import CLIENT
from sobremesa.web.tunnel.state import TunnelState

HEADING = "// Written by `python -m scripts.page_types`, from the server's own types.\n"
DEPEND_ON_THE_GAME = (BaseRules, Move, Event)
"""Each game's own `protocol.d.ts` has their types."""


class Declarations:
    def __init__(self, names: dict[str, Any]) -> None:
        self._declared: dict[str, str] = {}
        for name, annotation in names.items():
            if (spelled := self._spell(inspect.type_info(annotation))) != name:
                self._declared[name] = f"export type {name} = {spelled};\n"

    def __str__(self) -> str:
        return "\n".join([HEADING, *(text for _, text in sorted(self._declared.items()))])

    def _spell(self, info: inspect.Type) -> str:
        match info:
            case inspect.StructType() if info.cls in DEPEND_ON_THE_GAME:
                return "any"
            case inspect.StructType():
                self._declare(info)
                return info.cls.__name__
            case inspect.UnionType():
                return " | ".join(map(self._spell, info.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.CollectionType():
                return f"Array<{self._spell(info.item_type)}>"
            case inspect.DictType():
                return f"Record<string, {self._spell(info.value_type)}>"
        return {
            inspect.StrType: "string",
            inspect.BytesType: "string",
            inspect.IntType: "number",
            inspect.FloatType: "number",
            inspect.BoolType: "boolean",
            inspect.NoneType: "null",
            inspect.AnyType: "any",
        }[type(info)]

    def _declare(self, struct: inspect.StructType) -> None:
        name, omits = struct.cls.__name__, struct.cls.__struct_config__.omit_defaults
        lines = [f'  {struct.tag_field}: "{struct.tag}";\n'] if struct.tag else []
        for field in struct.fields:
            optional = "?" if omits and not field.required else ""
            lines.append(f"  {field.encode_name}{optional}: {self._spell(field.type)};\n")
        text = f"export interface {name} {{\n{''.join(lines)}}}\n"
        assert self._declared.setdefault(name, text) == text, f"Two structs are named {name}"


def files() -> dict[Path, str]:
    told = RoomState | Patch | Presence | Reaction | messages.Ack | messages.Error | messages.Pong
    table = {
        "ServerMessage": told,
        "Control": messages.AnyControl,
        "ReactionName": ReactionName,
        "Skipped": Skipped,
        "FaceDown": FaceDown,
        "GameView": GameView,
        "CardFace": CardFace,
        "DeckSummary": DeckSummary,
        "WrittenCardView": WrittenCardView,
        "RoomList": messages.RoomList,
        "About": messages.About,
        "Problem": messages.Problem,
    }
    found = {CLIENT / "protocol.d.ts": str(Declarations(table))}
    structs = (Choices, Edit, Finding, Overview, PaperCard, Progress, Reading, StoredDeck)
    library = {"Category": Category, "Kind": Kind} | {each.__name__: each for each in structs}
    found[CLIENT / "library" / "protocol.d.ts"] = str(Declarations(library))
    reports = {"Report": Report, "ReportList": ReportList}
    found[CLIENT / "report" / "protocol.d.ts"] = str(Declarations(reports))
    owner = {"ServerInfo": messages.ServerInfo}
    found[CLIENT / "owner" / "protocol.d.ts"] = str(Declarations(owner))
    ending = {"PersonalResults": PersonalResults}
    found[CLIENT / "room" / "ending" / "protocol.d.ts"] = str(Declarations(ending))
    found[CLIENT / "far-away" / "protocol.d.ts"] = str(Declarations({"TunnelState": TunnelState}))
    for game in GAMES.values():
        package = type(game).__module__.rpartition(".")[0]
        names = {
            "Move": game.move_type,
            "Event": game.event_type,
            "HouseRules": game.rules_type,
            "View": import_module(f"{package}.view").View,
        }
        if isinstance(game, HasRecap):
            names["Recap"] = import_module(f"{package}.recap").Recap
        folder = CLIENT / "games" / package.rpartition(".")[2]
        found[folder / "protocol.d.ts"] = str(Declarations(names))
    return found


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
