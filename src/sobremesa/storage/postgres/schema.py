"""The tables of a PostgreSQL database, and bringing them up to date."""

from sobremesa.storage import migrations
from sobremesa.storage.database import StorageError
from sobremesa.storage.postgres.address import Connection
from sobremesa.storage.postgres.notifications import keep_servers_out

_DIALECT = {"bytes": "BYTEA", "clustered": ""}
# Only servers that share a database read the latest entries of a room's log.
_SHARING = "CREATE INDEX log_in_order ON log (room, seq)"


async def format_of(connection: Connection) -> int:
    if await connection.fetchval("SELECT to_regclass('sobremesa_format')") is None:
        return 0
    return int(await connection.fetchval("SELECT max(version) FROM sobremesa_format"))


async def migrate(connection: Connection) -> None:
    # Of two servers that start at once, the second waits here and finds nothing to do. It begins
    # its transaction only then, so that it sees the tables that the first has made.
    await connection.execute("SELECT pg_advisory_lock(hashtext('sobremesa migrates'))")
    async with connection.transaction():
        found = await format_of(connection)
        if steps := migrations.between(found, migrations.latest(), _DIALECT):
            if found and not await keep_servers_out(connection):
                raise StorageError(
                    "An older Sobremesa is running on this database. Stop every server, and start "
                    "them again. Nothing was changed."
                )
            if found:
                await _copy_tables(connection, f"sobremesa_format_{found}")
            else:
                steps += [_SHARING, "CREATE TABLE sobremesa_format (version INT NOT NULL)"]
            steps.append(f"INSERT INTO sobremesa_format (version) VALUES ({migrations.latest()})")
            for sql in steps:
                await connection.execute(sql)


async def _copy_tables(connection: Connection, schema: str) -> None:
    await connection.execute(f"CREATE SCHEMA {schema}")
    tables = "SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = current_schema()"
    for (table,) in await connection.fetch(tables):
        await connection.execute(f"CREATE TABLE {schema}.{table} AS TABLE {table}")
