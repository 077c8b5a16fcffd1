"""What a program gets when it does not say. Any release can run this file."""

import inspect

import msgspec
import typer

import sobremesa
from sobremesa import cli
from sobremesa.games import GAMES


def public_defaults():
    found = {*_of_command("command", typer.main.get_command(cli.app))}
    for game in GAMES.values():
        rules = msgspec.to_builtins(game.rules_type())
        found |= {f"{game.name} rule {rule} = {value!r}" for rule, value in rules.items()}
    for name in sobremesa.__all__:
        value = getattr(sobremesa, name)
        found |= {*_of_function(f"python {name}", value)}
        for member, function in inspect.getmembers(value, inspect.isfunction):
            if not member.startswith("_"):
                found |= {*_of_function(f"python {name}.{member}", function)}
    return found


def _of_command(path, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        name = f"argument {arguments.index(each) + 1}" if each in arguments else each.opts[0]
        yield f"{path} {name} = {each.default!r}"
        if each.envvar:
            yield f"{path} {name} reads {each.envvar}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from _of_command(f"{path} {name}", inner)


def _of_function(path, function):
    """Its parameters' defaults, and the places of those that may be given without a name."""
    fields = msgspec.structs.fields(function) if hasattr(function, "__struct_fields__") else ()
    factories = {field.name: field.default_factory for field in fields}
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind is each.POSITIONAL_OR_KEYWORD and each.name != "self":
            yield f"{path}({each.name}) is parameter {place}"
        if each.default is not each.empty:
            default = factories[each.name]() if repr(each.default) == "<factory>" else each.default
            yield f"{path}({each.name}) = {default!r}"


if __name__ == "__main__":
    print(*sorted(public_defaults()), sep="\n")
