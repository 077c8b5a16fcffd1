"""What the process that servers are forked from imports. No test imports this."""

from importlib import import_module

from tests.kit import seeded_dice

seeded_dice.install()  # First, since the rooms import the function that it replaces.
import_module("sobremesa.cli.running")
main = import_module("sobremesa.cli").main
