"""Which checks apply to a process, in the order that they run."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from bedside_doctor import connections, line, models, paging, running, storage
from bedside_doctor.findings import Check
from bedside_serving.settings import CacheSettings

_DOWNLOAD_SECONDS = 900


def is_remote(service: str) -> bool:
    return bool(os.environ.get(f"BEDSIDE_{service.upper()}_ADDRESS"))


def checks(
    process: str, services: Sequence[str], data: Path, port: int | None, *, page: bool
) -> Iterator[Check]:
    alone = process == "serve"
    here = {"gateway", *(s for s in services if not is_remote(s))} if alone else {process}
    if alone:
        yield Check("data folder", partial(storage.folder, data, "--data", private=True))
    yield Check("certificate", connections.certificate)
    if here != {"alerts"}:
        cache = CacheSettings.load().cache_dir
        yield Check("cache", partial(storage.folder, cache, "BEDSIDE_CACHE_DIR"))
        yield Check("release", partial(storage.release, data, alone=alone))
    if alone or here & {"safety", "retriever", "reviewer", "builder", "worker"}:
        yield Check("encoder", partial(models.encoder, data, alone=alone), _DOWNLOAD_SECONDS)
    if here & {"safety", "generator", "reviewer"}:
        yield Check("language model", models.language_model)
    if here & {"builder", "worker"}:
        yield Check("job broker", connections.broker)
    if here & {"gateway", "alerts"}:
        yield Check("kafka", connections.kafka)
    if "alerts" in here:
        yield Check("alerts database", partial(storage.database, "alerts", data))
        yield Check("paging", partial(paging.contacts, alone=alone, page=page))
        yield Check("contacts", partial(paging.stored_proofs, data))
    if "gateway" in here:
        yield Check("gateway database", partial(storage.database, "gateway", data))
        yield Check("spool", partial(storage.spool, data))
        yield Check("sign-in", connections.sign_in)
        yield Check("line", line.account)
        for name in services:
            yield Check(name, partial(running.service, name, data, alone=alone, page=page))
        yield Check("gateway", partial(running.gateway, port, alone=alone))
