"""`sobremesa restore`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from sobremesa.cli.options import Data, Database, data_folder, switch
from sobremesa.storage.backups import require_complete, restore_folder, restore_postgres


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `sobremesa backup` wrote.")],
    anyway: Annotated[bool, switch("--anyway", "Take a copy that lacks its -wal file.")] = False,
    data: Data = None,
    database: Database = None,
) -> None:
    """Put a backup in the data folder, keeping what it replaces, or in an empty PostgreSQL."""
    backup, folder = file.expanduser().absolute(), data_folder(data)
    if not anyway:
        require_complete(backup)
    if database:
        asyncio.run(restore_postgres(backup, database))
        print(f"Restored {backup} to the PostgreSQL database.")
        return
    replaced = restore_folder(backup, folder)
    print(f"Restored {backup} to {folder}.")
    if replaced:
        print(f"What was there before is kept in {replaced}.")
