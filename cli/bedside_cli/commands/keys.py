"""`bedside keys`."""

import asyncio
import getpass
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bedside_commands.data_folder import DATA, DataOption
from bedside_commands.options import new_app
from bedside_database import Database
from bedside_gateway.identity import signing
from bedside_gateway.identity.audit import SYSTEM
from bedside_gateway.identity.callers import SCOPES, Operator, Permission, Role
from bedside_gateway.identity.control import Access
from bedside_gateway.identity.keys import checked_name
from bedside_gateway.identity.links import LOCAL_STAFF
from bedside_gateway.identity.settings import AccessSettings
from bedside_gateway.local import open_access
from bedside_gateway.schema import SCHEMA
from bedside_gateway.settings import GatewaySettings
from bedside_serving.errors import BedsideError

app = new_app()
_Result = TypeVar("_Result")
_SCOPE_NAMES = ", ".join(sorted(SCOPES))


@app.command()
def create(
    name: Annotated[str, typer.Argument(help="The application that will hold the key.")],
    scope: Annotated[list[str], typer.Option(help=f"Repeat for several: {_SCOPE_NAMES}.")],
    data: DataOption = DATA,
) -> None:
    """Make an application key, and print it this once."""
    if unknown := sorted(set(scope) - SCOPES):
        raise BedsideError(f"no such scope: {unknown[0]}; choose from {_SCOPE_NAMES}")

    async def work(access: Access) -> str:
        key, secret = await access.keys.create(name, map(Permission, scope))
        await access.audit.record(_shell_user(), "key.create", subject=key.id)
        print(f"Key {key.id}. It cannot be shown again.", file=sys.stderr)
        return secret

    print(_with_access(data, work))


@app.command("list")
def list_keys(data: DataOption = DATA) -> None:
    """List the application keys."""
    keys = _with_access(data, lambda access: access.keys.all())
    for key in keys:
        state = "revoked" if key.revoked_at else "active "
        print(f"{key.id}  {key.created_at:%Y-%m-%d}  {state}  {','.join(key.scopes)}  {key.name}")
    if not keys:
        print("No keys yet; `bedside keys create` makes one.", file=sys.stderr)


@app.command()
def revoke(key_id: Annotated[str, typer.Argument(metavar="ID")], data: DataOption = DATA) -> None:
    """Revoke an application key on every gateway."""

    async def work(access: Access) -> None:
        if not (key_id.isascii() and await access.keys.revoke(key_id)):
            raise BedsideError("no key has this id; `bedside keys list` shows them")
        await access.audit.record(_shell_user(), "key.revoke", subject=key_id)

    _with_access(data, work)
    print(f"Key {key_id} is revoked.")


@app.command()
def link(
    role: Annotated[list[Role], typer.Option(help="Repeat for several.")],
    name: Annotated[str, typer.Option(help="Shown in the queue and the audit.")] = LOCAL_STAFF,
    ward: Annotated[
        list[str] | None, typer.Option(help="A ward's id; repeat for several. By default, all.")
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="That of `bedside serve`.")] = 8080,
    data: DataOption = DATA,
) -> None:
    """Print a single-use sign-in link for staff, valid for a day."""

    async def work(access: Access) -> str:
        wards = [checked_name(each) for each in ward or ()]
        made = await access.links.for_staff(set(role), name=checked_name(name), wards=wards)
        await access.audit.record(_shell_user(), "link.create", subject=" ".join(sorted(role)))
        settings = access.settings
        return (settings.staff_url or settings.public_url or f"http://127.0.0.1:{port}") + made.path

    print(_with_access(data, work))


@app.command()
def secret() -> None:
    """Print a new random secret, fit for BEDSIDE_SIGNING_KEYS."""
    print(signing.new_secret())


@app.command()
def rotate(
    drop_old: Annotated[
        bool, typer.Option("--drop-old", help="After a leak: this signs everyone out.")
    ] = False,
    data: DataOption = DATA,
) -> None:
    """Give `bedside serve` a new signing key."""
    kept = signing.rotate(data, drop_old=drop_old)
    print(f"The new key signs from the next start of `bedside serve`. Older keys accepted: {kept}.")


def _with_access(data: Path, work: Callable[[Access], Awaitable[_Result]]) -> _Result:
    gateway = GatewaySettings.load()
    if not (gateway.gateway_database_url or (data / "gateway.db").is_file()):
        raise BedsideError(
            f"{data} holds no database; give the --data of `bedside serve`, run `bedside migrate`, "
            "or set BEDSIDE_GATEWAY_DATABASE_URL"
        )
    # Nothing here signs, so the command need not be trusted with the real signing keys.
    settings = AccessSettings.load(signing_keys=signing.new_secret())

    async def run() -> _Result:
        with closing(Database(gateway.database_url(data), name="gateway")) as database:
            if await database.read(SCHEMA.is_behind):
                raise BedsideError("the database is not up to date; run `bedside migrate`")
            return await work(open_access(database, settings))

    return asyncio.run(run())


def _shell_user() -> Operator:
    user = "unknown"
    # A container may run under a user id that has no name.
    with suppress(KeyError, OSError):
        user = getpass.getuser()
    return replace(SYSTEM, id=f"shell:{user}", name=user, kind="staff")
