"""A real PostgreSQL server that a test can stop, hang and restart on the same port."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
from sqlalchemy import make_url

from tests.support.containers import Container, docker_answers
from tests.support.ports import steady_port
from tests.support.programs import missing, program
from tests.support.waiting import wait_until
from tests.support.workers import listens, process

PASSWORD = "only-for-tests"
# PostgreSQL refuses to run as root. Popen's own `user` would fork, which runs gRPC's fork handlers
# in the child, and they can kill it.
_UNPRIVILEGED = ["setpriv", "--reuid=nobody"] if os.geteuid() == 0 else []


class Postgres:
    def __init__(self):
        self.port = steady_port()
        self._server = _container(self.port) if docker_answers() else _Local(self.port)
        self.stop, self.hang = self._server.stop, self._server.hang
        self.resume, self.close = self._server.resume, self._server.close

    def start(self):
        """Returns once it answers. Whatever was committed before `stop` is still there."""
        self._server.start()
        wait_until(self._answers, "PostgreSQL to start")
        with self._connect() as connection:
            connection.execute("SELECT pg_promote() WHERE pg_is_in_recovery()")

    def replicate(self):
        """Start a standby, and from then on commit only what it has too."""
        if not isinstance(self._server, _Local):
            missing("a failover is tested with PostgreSQL's own programs, not in a container")
        self._standby = _Local(steady_port(), copy_of=self.port)
        self._standby.start()
        with self._connect() as connection:
            connection.execute("ALTER SYSTEM SET synchronous_standby_names = '*'")
            connection.execute("SELECT pg_reload_conf()")
            in_step = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
            wait_until(lambda: connection.execute(in_step).fetchone(), "the standby to catch up")

    def failover(self):
        """The primary is lost, and its address leads to the standby, which `start` promotes."""
        self._server.take_over_from(self._standby)
        wait_until(self._answers, "the standby to answer")

    def new_database(self):
        """The SQLAlchemy URL of a new, empty database."""
        name = f"test_{uuid.uuid4().hex}"
        with self._connect() as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"postgresql+psycopg://postgres:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _connect(self):
        return psycopg.connect(
            f"postgresql://postgres:{PASSWORD}@127.0.0.1:{self.port}/postgres",
            autocommit=True,
            connect_timeout=5,
        )

    def _answers(self):
        with suppress(psycopg.OperationalError), self._connect():
            return True
        return False


def _container(port):
    return Container("postgres:17-alpine", {5432: port}, {"POSTGRES_PASSWORD": PASSWORD})


def _memory_folder():
    """Each database is hundreds of files, which are slow to copy and to delete on a disk."""
    roomy = Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 4 * 2**30
    return "/dev/shm" if roomy else None


class _Local:
    def __init__(self, port, copy_of=None):
        self._port = port
        self._process = None
        initdb = Path(program("initdb")).resolve()
        self._postgres = initdb.with_name("postgres")
        self._folder = Path(tempfile.mkdtemp(prefix="bedside-postgres-", dir=_memory_folder()))
        if _UNPRIVILEGED:
            shutil.chown(self._folder, "nobody")
        options = "-D data -U postgres -A trust -E UTF8 --no-locale --no-sync"
        if copy_of:
            initdb = initdb.with_name("pg_basebackup")
            options = f"-D data -h 127.0.0.1 -p {copy_of} -U postgres -R -c fast --no-sync"
        command = [*_UNPRIVILEGED, initdb, *options.split()]
        subprocess.run(command, check=True, capture_output=True, cwd=self._folder)

    def take_over_from(self, standby):
        self.close()
        standby.stop()
        self._folder = standby._folder
        (self._folder / "data" / "postgresql.auto.conf").write_text("")
        self.start()

    def start(self):
        if self._process and self._process.poll() is None:
            return self.resume()
        # Only processes die in these tests, never the kernel, so fsync would prove nothing.
        options = f"-D data -h 127.0.0.1 -p {self._port} -c fsync=off -c unix_socket_directories="
        command = [*_UNPRIVILEGED, self._postgres, *options.split()]
        with (self._folder / "log").open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self._folder)
        return None

    def stop(self):
        """As in a crash: connections are cut, and the next start runs recovery."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self.resume()
            self._process.wait()
            self._process = None

    def hang(self):
        """Connections stay open, and nothing answers."""
        self._signal(signal.SIGSTOP)

    def resume(self):
        self._signal(signal.SIGCONT)

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def _signal(self, number):
        # Each backend leads its own process group, so the server's children are named one by one.
        self._process.send_signal(number)
        children = subprocess.run(["pgrep", "-P", str(self._process.pid)], capture_output=True)
        for pid in children.stdout.split():
            with suppress(ProcessLookupError):
                os.kill(int(pid), number)


@contextmanager
def pgbouncer(url, pool_mode):
    """The same database's URL through a PgBouncer, otherwise with its defaults."""
    given, port = make_url(url), steady_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "users").write_text(f'"postgres" "{PASSWORD}"')
        Path(folder, "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={given.port}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_file = {folder}/users\npool_mode = {pool_mode}\n"
            + "default_pool_size = 1\n"
            * (pool_mode == "transaction")
        )
        user = ["--user", "nobody"] if os.geteuid() == 0 else []
        with process([program("pgbouncer"), *user, "ini"], Path(folder, "log")):
            wait_until(lambda: listens(port), "PgBouncer to start")
            yield given.set(port=port).render_as_string(hide_password=False)
