"""One owner's migrations."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, MetaData, func, select

from bedside_database import faults
from bedside_database.engines import open_engine
from bedside_serving.errors import BedsideError

if TYPE_CHECKING:
    from alembic.config import Config
    from alembic.runtime.migration import MigrationContext


class StorageFault(BedsideError):
    """The disk is full or failing, or the file is damaged."""


@dataclass(frozen=True)
class Schema:
    """Owners keep separate version tables, so they may share a database. Every method blocks."""

    owner: str
    folder: Path
    """Holds the Alembic revision files and nothing else."""

    def upgrade(self, url: str, revision: str = "head") -> str:
        """Bring the database to the newest revision, and return it. Safe to run twice at once."""
        from alembic import command
        from alembic.util import CommandError

        with self._connect(url) as connection:
            if connection.dialect.name == "postgresql":
                lock = zlib.crc32(self._version_table.encode())
                connection.execute(select(func.pg_advisory_xact_lock(lock)))
            try:
                command.upgrade(self._config(connection), revision)
            except CommandError as error:
                raise BedsideError(
                    f"cannot upgrade the {self.owner} database, which a newer Bedside may have "
                    f"written: {error}"
                ) from None
            return self._context(connection).get_current_revision() or ""

    def is_behind(self, connection: Connection) -> bool:
        """A revision that this version does not know is a newer one, as in a rolling upgrade."""
        from alembic.script import ScriptDirectory

        scripts = ScriptDirectory.from_config(self._config(connection))
        older = {script.revision for script in scripts.walk_revisions()} - set(scripts.get_heads())
        return self._context(connection).get_current_revision() in {None, *older}

    def differences(self, url: str, metadata: MetaData) -> list[object]:
        """Where the migrated tables differ from those that the code declares."""
        from alembic.autogenerate import compare_metadata

        with self._connect(url) as connection:
            return list(compare_metadata(self._context(connection), metadata))

    @property
    def _version_table(self) -> str:
        return f"{self.owner}_schema_version"

    def _context(self, connection: Connection) -> "MigrationContext":
        from alembic.runtime.migration import MigrationContext

        return MigrationContext.configure(connection, opts={"version_table": self._version_table})

    def _config(self, connection: Connection) -> "Config":
        from alembic.config import Config

        config = Config(attributes={"connection": connection, "version_table": self._version_table})
        environment = Path(__file__).parent / "alembic_environment"
        config.set_main_option("path_separator", "newline")
        config.set_main_option("script_location", str(environment).replace("%", "%%"))
        config.set_main_option("version_locations", str(self.folder).replace("%", "%%"))
        return config

    @contextmanager
    def _connect(self, url: str) -> Iterator[Connection]:
        engine = open_engine(url)
        try:
            with engine.begin() as connection:
                yield connection
        except faults.ERRORS as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            found = Path(engine.url.database or "").parent.is_dir()
            kind = StorageFault if found and faults.is_of_the_storage(error) else BedsideError
            raise kind(f"cannot use the {self.owner} database: {cause}") from None
        finally:
            engine.dispose()
