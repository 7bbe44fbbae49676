"""The builder's gRPC service: protobuf in and out."""

import asyncio
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import starmap
from typing import Any, TypeVar

import grpc
from google.protobuf.timestamp_pb2 import Timestamp

from bedside.builder.v1 import builder_pb2 as pb
from bedside.builder.v1 import builder_pb2_grpc
from bedside_builder import messages, metrics
from bedside_builder.activating import Activator
from bedside_builder.editing import groups, settled
from bedside_builder.exporting import export_pack, template
from bedside_builder.importing import Report
from bedside_builder.jobs.building import BrokerUnreachable
from bedside_builder.publishing import Publisher
from bedside_builder.settings import BuilderSettings
from bedside_builder.sign_off import sign_off
from bedside_builder.uploads import Desk, Order, Receipt, Upload
from bedside_encoder import Encoder, EncoderError
from bedside_releases.objects import StoreUnreachable
from bedside_releases.release import NotInStore
from bedside_releases.store import ReleaseStore
from bedside_serving.channels import LONGEST_CALL_SECONDS
from bedside_serving.errors import BedsideError
from bedside_serving.limits import MAX_TEXT_CHARACTERS, known_language
from bedside_serving.messages import message_of
from bedside_serving.service import Service
from bedside_serving.threads import Busy, Threads

MAX_MESSAGE_BYTES = 17 * 1024 * 1024
_MOST_ANSWERS = 100
_WATCH_SECONDS = 2.0
# A refusal travels in a header, percent-encoded, and gRPC drops one past 8 KiB.
_LONGEST_REFUSAL = 700

_Result = TypeVar("_Result")
_activation = partial(message_of, pb.Activation)


def create(
    *, store: ReleaseStore, encoder: Encoder, settings: BuilderSettings | None = None
) -> Service:
    builder = _Builder(store, encoder, settings or BuilderSettings.load())
    return Service(
        name="builder",
        contract=pb.DESCRIPTOR.services_by_name["BuilderService"].full_name,
        register=partial(builder_pb2_grpc.add_BuilderServiceServicer_to_server, builder),
        ready=lambda: builder.store_answers,
        background=[builder.watch],
        max_message_bytes=MAX_MESSAGE_BYTES,
    )


class _Builder(builder_pb2_grpc.BuilderServiceServicer):
    def __init__(self, store: ReleaseStore, encoder: Encoder, settings: BuilderSettings) -> None:
        self._store = store
        self._publisher = Publisher(store, encoder, settings)
        self._desk = Desk(store, encoder, self._publisher)
        self._activator = Activator(store, encoder, require_approval=settings.require_approval)
        # Its own threads, so that an import never takes those of screening; two sets, so that a
        # rollback never queues behind imports.
        self._slow = Threads("builder-slow", count=2, queue=8)
        self._quick = Threads("builder", count=2, queue=32)
        # Each keystroke of an editor asks about the same one.
        self._release = lru_cache(1)(store.fetch)
        self.store_answers = False

    async def watch(self) -> None:
        resumed = False
        while True:
            try:
                builds = await asyncio.to_thread(self._publisher.ledger.unfinished)
                self.store_answers = True
                metrics.RUNNING.set(len(builds))
                metrics.PENDING.set(sum(b.total - b.done for b in builds if b.stage == "embedding"))
                for build in builds:
                    if not resumed or self._publisher.abandoned(build.id):
                        await asyncio.to_thread(self._publisher.start, build.id)
                resumed = True
            except BedsideError as error:
                self.store_answers = not isinstance(error, StoreUnreachable)
            await asyncio.sleep(_WATCH_SECONDS)

    async def Publish(self, request: pb.PublishRequest, context: Any) -> pb.PublishResponse:
        upload = Upload(
            file_name=request.file_name,
            content=request.content,
            columns=dict(request.columns),
            add=request.add,
        )
        call = partial(self._desk.upload, _order(request), upload)
        return messages.receipt(await _run(self._slow, call, context))

    async def Revise(self, request: pb.ReviseRequest, context: Any) -> pb.ReviseResponse:
        def revise() -> Receipt:
            if request.HasField("answer"):
                return self._desk.edit(
                    _order(request), request.release, messages.edit(request.answer)
                )
            return self._desk.update(_order(request), request.release)

        return pb.ReviseResponse(receipt=messages.receipt(await _run(self._slow, revise, context)))

    async def Settle(self, request: pb.SettleRequest, context: Any) -> pb.SettleResponse:
        def settle() -> pb.SettleResponse:
            pack = self._release(self._store.active() or "").pack
            item = settled(pack, messages.text(request.text), tuple(request.conflicts), Report())
            sources = [message_of(pb.Source, each) for each in item.sources]
            return pb.SettleResponse(sources=sources, standing=item.standing)

        return await _run(self._slow, settle, context)

    async def ListAnswers(
        self, request: pb.ListAnswersRequest, context: Any
    ) -> pb.ListAnswersResponse:
        def answers() -> pb.ListAnswersResponse:
            release = self._release(request.release or self._store.active() or "")
            found = groups(release.pack, request.search).items()
            named = [
                each for each in found if request.group in ("", each[0], *(it.id for it in each[1]))
            ]
            page = named[request.offset :][: min(request.limit, _MOST_ANSWERS) or _MOST_ANSWERS]
            return pb.ListAnswersResponse(
                release=release.id, answers=starmap(messages.answer, page), total=len(named)
            )

        return await _run(self._slow, answers, context)

    async def Print(self, request: pb.PrintRequest, context: Any) -> pb.PrintResponse:
        def html() -> str:
            language = known_language(request.language) or "zh-Hant"
            return sign_off(self._store.fetch(request.release).pack, language)

        return pb.PrintResponse(html=await _run(self._slow, html, context))

    async def GetBuild(self, request: pb.GetBuildRequest, context: Any) -> pb.GetBuildResponse:
        build = await _run(self._quick, partial(self._publisher.ledger.get, request.id), context)
        return pb.GetBuildResponse(build=message_of(pb.Build, build))

    async def ListReleases(
        self, request: pb.ListReleasesRequest, context: Any
    ) -> pb.ListReleasesResponse:
        return await _run(self._quick, self._releases, context)

    async def Inspect(self, request: pb.InspectRequest, context: Any) -> pb.InspectResponse:
        found = await _run(self._slow, partial(self._activator.inspect, request.release), context)
        return messages.inspection(found)

    async def Rehearse(self, request: pb.RehearseRequest, context: Any) -> pb.RehearseResponse:
        if not request.text.strip() or len(request.text) > MAX_TEXT_CHARACTERS:
            cause = f"the text must have 1 to {MAX_TEXT_CHARACTERS} characters"
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, cause)
        return await _run(self._slow, partial(self._rehearse, request), context)

    async def Activate(self, request: pb.ActivateRequest, context: Any) -> pb.ActivateResponse:
        call = partial(
            self._activator.activate,
            request.release,
            by=request.by,
            approved_by=request.by if request.approve else "",
            replacing=request.replacing,
            confirmed=request.confirmed.names if request.HasField("confirmed") else None,
        )
        already = await _run(self._quick, self._store.active, context) == request.release
        activation = _activation(await _run(self._slow, call, context))
        return pb.ActivateResponse(activation=activation, already=already)

    async def Rollback(self, request: pb.RollbackRequest, context: Any) -> pb.RollbackResponse:
        call = partial(self._activator.rollback, by=request.by, replacing=request.replacing)
        return pb.RollbackResponse(activation=_activation(await _run(self._quick, call, context)))

    async def Export(self, request: pb.ExportRequest, context: Any) -> pb.ExportResponse:
        def workbook() -> bytes:
            return export_pack(self._store.fetch(request.release).pack, request.release)

        call = workbook if request.release else template
        return pb.ExportResponse(workbook=await _run(self._slow, call, context))

    def _releases(self) -> pb.ListReleasesResponse:
        current = self._store.activation()
        active = current.release if current else ""
        return pb.ListReleasesResponse(
            releases=[
                pb.Release(
                    id=entry.release,
                    pack=entry.pack,
                    published_by=entry.by,
                    published_at=Timestamp(seconds=int(entry.at.timestamp())),
                    approved_by=self._store.approver(entry.content),
                    active=entry.release == active,
                    note=note.text if (note := self._store.note(entry.release)) else "",
                )
                for entry in self._store.publications()
            ],
            history=map(_activation, self._store.history()),
            active=active,
            builds=[message_of(pb.Build, it) for it in self._publisher.ledger.unfinished()],
            rollback_to=current.earlier[-1] if current and current.earlier else "",
        )

    def _rehearse(self, request: pb.RehearseRequest) -> pb.RehearseResponse:
        rehearsal = self._activator.rehearsal(request.release)
        results = rehearsal.searcher.search(request.text)
        return pb.RehearseResponse(
            flags=sorted(rehearsal.flags([request.text])[0]),
            answerable=results.answerable,
            hits=[message_of(pb.Hit, hit.item, score=hit.score) for hit in results.hits],
        )


async def _run(threads: Threads, call: Callable[[], _Result], context: Any) -> _Result:
    try:
        return await threads.run(call, timeout=context.time_remaining() or LONGEST_CALL_SECONDS)
    except (Busy, TimeoutError):
        code, cause = grpc.StatusCode.RESOURCE_EXHAUSTED, "the builder is busy"
    except NotInStore as error:
        code, cause = grpc.StatusCode.NOT_FOUND, str(error)
    except (StoreUnreachable, BrokerUnreachable, EncoderError) as error:
        code, cause = grpc.StatusCode.UNAVAILABLE, str(error)
    except BedsideError as error:
        code, cause = grpc.StatusCode.FAILED_PRECONDITION, str(error)
    await context.abort(code, cause[:_LONGEST_REFUSAL])
    raise AssertionError("abort raises")


def _order(request: pb.PublishRequest | pb.ReviseRequest) -> Order:
    return Order(build=request.build, by=request.by, note=request.note)
