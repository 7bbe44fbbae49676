"""Which of a patient's questions a nurse's words answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from bedside.reviewer.v1 import reviewer_pb2, reviewer_pb2_grpc
from bedside_gateway.conversations.history import StaffMessage
from bedside_gateway.services.connections import Services
from bedside_gateway.services.messages import call

_MOST_MESSAGES = 10
_MOST_CHARACTERS = 20_000
_REVIEW_SECONDS = 20


@dataclass(frozen=True, kw_only=True)
class AskedQuestion:
    text: str
    message_id: str
    start: int
    end: int
    implicit: bool
    """The message asks nothing outright, yet calls for a response."""
    answered: bool


@dataclass(frozen=True, kw_only=True)
class DraftCheck:
    questions: list[AskedQuestion]
    unanswered: int


def awaiting_reply(messages: Sequence[StaffMessage]) -> list[StaffMessage]:
    """What was typed since a nurse last wrote, less what Bedside answered without complaint.

    If Bedside dealt with everything, the nurse is presumably adding to the latest question.
    """
    last_reply = max((each.position for each in messages if each.author == "nurse"), default=0)
    typed = [m for m in messages if m.author == "patient" and m.text and m.position > last_reply]
    unhelpful = {each.in_reply_to for each in messages if each.helpful is False}
    waiting = [each for each in typed if each.id in unhelpful or not _dealt_with(each)]
    questions = [each for each in typed if each.trace and each.trace.decisions]
    chosen = (waiting or questions[-1:])[-_MOST_MESSAGES:]
    while sum(len(each.text) for each in chosen) > _MOST_CHARACTERS:
        chosen.pop(0)
    return chosen


def _dealt_with(message: StaffMessage) -> bool:
    if message.trace is None or message.categories or message.missed:
        return False
    return all(
        each.result == "answered" and not each.incomplete for each in message.trace.decisions
    )


async def check(
    services: Services, asked: Sequence[StaffMessage], reply: str, *, sent: bool
) -> DraftCheck:
    if not asked:
        return DraftCheck(questions=[], unanswered=0)
    request = reviewer_pb2.ReviewRequest(
        messages=[message.text for message in asked],
        reply=reply,
        author=reviewer_pb2.AUTHOR_NURSE,
        # Drafts come at typing speed: they stay local, and out of the completeness metric.
        extractor=reviewer_pb2.EXTRACTOR_UNSPECIFIED if sent else reviewer_pb2.EXTRACTOR_LOCAL,
        synthetic=not sent,
    )
    reviewer = reviewer_pb2_grpc.ReviewerServiceStub(services.reviewer)
    review = await call(reviewer.Review, request, _REVIEW_SECONDS)
    distinct = {
        question.id: AskedQuestion(
            text=question.text,
            message_id=asked[question.message].id,
            start=question.start,
            end=question.end,
            implicit=question.implicit,
            answered=question.answered,
        )
        for question in review.questions
    }
    questions = list(distinct.values())
    return DraftCheck(questions=questions, unanswered=sum(not each.answered for each in questions))
