import asyncio

import pytest
from typer.testing import CliRunner

from bedside_cli.commands.keys import app
from bedside_serving.errors import BedsideError
from tests.support.waiting import eventually
from tests.support.ward import body


async def keys(data, *arguments):
    result = await asyncio.to_thread(
        CliRunner().invoke, app, [*arguments, "--data", str(data)], catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return result.stdout.strip()


async def test_keys_and_links_from_the_shell_act_on_a_running_gateway(ward):
    portal = ward.client(await keys(ward.data, "create", "portal", "--scope", "screen"))
    key_id = body(await portal.get("/v1/me"))["id"]
    await keys(ward.data, "revoke", key_id)
    assert (await keys(ward.data, "list")).split()[::2] == [key_id, "revoked", "portal"]

    async def refused():
        return (await portal.get("/v1/me")).status_code == 401

    await eventually(refused, "the revocation")
    port = ward.url.rpartition(":")[2]
    url = await keys(ward.data, "link", "--role", "editor", "--name", "Mei", "--port", port)
    me = body(await ward.client(body(await ward.client().post(url))["token"]).get("/v1/me"))
    assert (me["name"], me["roles"]) == ("Mei", ["editor"])


@pytest.mark.parametrize("arguments", [["list"], ["rotate"]])
async def test_a_wrong_data_folder_is_named_and_not_filled(tmp_path, arguments):
    with pytest.raises(BedsideError, match="--data"):
        await keys(tmp_path, *arguments)
    assert not list(tmp_path.iterdir())
