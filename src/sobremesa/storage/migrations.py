"""The tables, as one step for each format. A released step is never changed."""

from collections.abc import Mapping

from sobremesa.storage.database import StorageError

# `{bytes}` and `{clustered}` are filled in by each database.
STEPS: list[str] = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        seq BIGINT NOT NULL,
        status TEXT NOT NULL,
        expires BIGINT NOT NULL,
        snapshot {bytes} NOT NULL
    );
    CREATE TABLE log (
        room TEXT NOT NULL,
        sender TEXT NOT NULL,
        request TEXT NOT NULL,
        seq BIGINT NOT NULL,
        entry {bytes} NOT NULL,
        PRIMARY KEY (room, sender, request)
    ) {clustered};
    CREATE TABLE deals (
        room TEXT NOT NULL,
        seq BIGINT NOT NULL,
        deal {bytes} NOT NULL,
        PRIMARY KEY (room, seq)
    );
    CREATE TABLE versions (
        version TEXT PRIMARY KEY,
        used BIGINT NOT NULL,
        deck {bytes} NOT NULL
    );
    CREATE TABLE room_versions (
        room TEXT NOT NULL,
        version TEXT NOT NULL,
        PRIMARY KEY (room, version)
    ) {clustered};
    CREATE TABLE decks (
        name TEXT PRIMARY KEY,
        version TEXT NOT NULL,
        summary {bytes} NOT NULL
    );
    CREATE TABLE shown (
        deck TEXT NOT NULL,
        card TEXT NOT NULL,
        times BIGINT NOT NULL,
        PRIMARY KEY (deck, card)
    ) {clustered};
    CREATE TABLE notes (
        id TEXT PRIMARY KEY,
        made BIGINT NOT NULL,
        note {bytes} NOT NULL
    );
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE servers (
        id TEXT PRIMARY KEY,
        seen BIGINT NOT NULL,
        presence {bytes} NOT NULL
    )
    """,
    """
    ALTER TABLE log ADD COLUMN happened_at DOUBLE PRECISION;
    ALTER TABLE decks ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE room_versions ADD COLUMN seq BIGINT NOT NULL DEFAULT 0;
    UPDATE room_versions SET seq = (
        SELECT coalesce(max(seq), 0) FROM deals WHERE deals.room = room_versions.room
    );
    CREATE TABLE reports (
        id TEXT PRIMARY KEY,
        room TEXT NOT NULL,
        first_seq BIGINT NOT NULL,
        last_seq BIGINT NOT NULL,
        host TEXT NOT NULL,
        expires BIGINT NOT NULL,
        size INTEGER NOT NULL,
        summary {bytes} NOT NULL,
        record {bytes},
        body {bytes}
    );
    CREATE INDEX reports_by_room ON reports (room);
    CREATE INDEX reports_pending ON reports (room) WHERE size = 0;
    CREATE TABLE pictures (
        address TEXT PRIMARY KEY,
        kept_until BIGINT NOT NULL,
        from_guest INTEGER NOT NULL,
        size INTEGER NOT NULL
    );
    CREATE TABLE picture_bodies (address TEXT PRIMARY KEY, body {bytes} NOT NULL);
    CREATE TABLE picture_uses (
        address TEXT NOT NULL,
        kind TEXT NOT NULL,
        used_by TEXT NOT NULL,
        PRIMARY KEY (address, kind, used_by)
    ) {clustered};
    CREATE TABLE corrections (
        id TEXT NOT NULL,
        deck TEXT NOT NULL,
        card TEXT NOT NULL,
        body {bytes},
        PRIMARY KEY (deck, card)
    );
    CREATE TABLE replaced_decks (
        name TEXT PRIMARY KEY,
        version TEXT NOT NULL,
        summary {bytes} NOT NULL,
        private INTEGER NOT NULL,
        flags {bytes} NOT NULL,
        replaced BIGINT NOT NULL
    );
    ALTER TABLE versions ADD COLUMN parts TEXT;
    CREATE TABLE version_parts (
        parts TEXT NOT NULL,
        number INTEGER NOT NULL,
        body {bytes} NOT NULL,
        PRIMARY KEY (parts, number)
    );
    CREATE TABLE written_cards (
        id TEXT PRIMARY KEY,
        room TEXT NOT NULL,
        number BIGINT NOT NULL,
        author BIGINT NOT NULL,
        card {bytes} NOT NULL
    );
    CREATE INDEX written_cards_by_room ON written_cards (room);
    CREATE TABLE additions (
        room TEXT NOT NULL,
        seq BIGINT NOT NULL,
        body {bytes} NOT NULL,
        PRIMARY KEY (room, seq)
    ) {clustered}
    """,
]


def latest() -> int:
    return len(STEPS)


def refuse_newer(found: int) -> None:
    if found > latest():
        raise StorageError(
            f"This data was saved by a newer Sobremesa (format {found}; this one reads up to "
            f"{latest()}). Upgrade Sobremesa to open it. Nothing was changed."
        )


def between(found: int, wanted: int, dialect: Mapping[str, str]) -> list[str]:
    """The statements that bring a database from one format to another."""
    refuse_newer(max(found, wanted))
    return [sql for step in STEPS[found:wanted] for sql in step.format_map(dialect).split(";")]
