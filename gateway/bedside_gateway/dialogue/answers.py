"""End an inquiry: with an item's answer, or by saying honestly that there is none."""

from dataclasses import replace

from bedside_gateway.dialogue.draft import Draft
from bedside_gateway.dialogue.reply import Part, Source
from bedside_gateway.dialogue.state import Inquiry, LastAnswer
from bedside_gateway.dialogue.steps import Flow, Generate, Item, Review, Screen, Worded
from bedside_gateway.dialogue.trace import Result
from bedside_gateway.dialogue.transcript import listed
from bedside_text import localise


def barred(draft: Draft, item: Item) -> tuple[str, ...]:
    """The patient's restrictions under which the item could do harm."""
    return tuple(name for name in item.conflicts if draft.patient.restrictions.get(name))


def answer(draft: Draft, inquiry: Inquiry, item: Item, *, for_team: bool = False) -> Flow[None]:
    """`for_team`: the item says how things usually go, and only the hospital knows the rest."""
    if conflicts := barred(draft, item):
        _withhold(draft, inquiry, item, conflicts)
        return
    if inquiry.heading and item.id in draft.state.shown:
        yield from _refer_back(draft, inquiry, item)
        return
    sentence = inquiry.sentence if item.id == inquiry.last_item else ""
    if sentence:
        worded = Worded(text=sentence, language=item.language)
    else:
        worded = yield from _word(draft, inquiry, item)
    if draft.model_fault:
        decision = draft.decision("withheld", inquiry)
        draft.decisions.append(replace(decision, item=item.id, generated=True, fallback="tripped"))
        return
    # A patient who picked the item, or typed its question, has told us that it fits.
    sure = inquiry.reason in {"chosen", "close_match"} or bool(sentence)
    reviewed = yield from Review(
        release=inquiry.release, answer=worded.text, question="" if sure else inquiry.text
    )
    unknown = tuple(name for name in item.conflicts if name not in draft.patient.restrictions)
    # Nobody has reviewed a model's rewording.
    standing = "reworded" if worded.generated and item.standing == "reviewed" else item.standing
    draft.parts.append(
        Part(
            kind="answer",
            text=worded.text,
            heading=draft.heading(inquiry),
            item=item.id,
            item_question=item.question,
            caution="\n".join(_caution(draft, name) for name in unknown),
            marks=reviewed.marks if reviewed else (),
            sources=item.sources
            or (Source(title=draft.book.title(draft.language, item.standing)),),
            notice=draft.book.notice_on(standing, draft.language),
        )
    )
    if (worded.language == "en") != (draft.language == "en"):
        draft.parts.append(Part(kind="note", text=draft.text("other_language")))
        draft.offer("nurse")
    incomplete = inquiry.not_said if sentence else reviewed is not None and not reviewed.answered
    if for_team or incomplete:
        draft.gaps.append(inquiry.text)
        _hand_on(draft, inquiry, "team_only" if for_team else "partly")
    else:
        draft.offer("helped", "not_helped")
    draft.state = replace(
        draft.state,
        last=LastAnswer(inquiry=replace(inquiry, sentence=""), item=item.id),
        shown=(*draft.state.shown, item.id),
    )
    draft.decisions.append(
        replace(
            draft.decision("answered", inquiry),
            item=item.id,
            restrictions=unknown,
            generated=worded.generated,
            fallback=worded.fallback,
            incomplete=incomplete,
            for_team=for_team,
        )
    )


def decline(draft: Draft, inquiry: Inquiry, why: str = "declined") -> None:
    result: Result = "unavailable" if why == "unavailable" else "declined"
    draft.decisions.append(draft.decision(result, inquiry))
    if why not in ("unavailable", "too_many"):
        draft.gaps.append(inquiry.text)
    _hand_on(draft, inquiry, why)
    if result == "unavailable":
        draft.help_lines = draft.book.help_lines(draft.language)


def _hand_on(draft: Draft, inquiry: Inquiry, why: str) -> None:
    """One of several questions goes to the care team unasked, lest it be lost among the answers."""
    if inquiry.heading:
        draft.say(why, "for_the_team", about=inquiry)
        draft.refer("unanswered", inquiry.text)
    elif draft.verdict.contact_today:
        draft.say("declined_today")  # The message reaches a nurse already.
        draft.offer("nurse")
    else:
        draft.say(why, "offer")
        draft.offer("pass_on", "keep")
        draft.state = replace(draft.state, offered=inquiry.in_full)


def _withhold(draft: Draft, inquiry: Inquiry, item: Item, conflicts: tuple[str, ...]) -> None:
    known = draft.book.restrictions
    labels = [localise(known[n].label, draft.language) if n in known else n for n in conflicts]
    restriction = listed(draft.book, labels, draft.language)
    draft.say("withheld", "for_the_team", about=inquiry, restriction=restriction)
    draft.refer("restricted", inquiry.in_full)
    decision = draft.decision("withheld", inquiry)
    draft.decisions.append(replace(decision, item=item.id, restrictions=conflicts))


def _caution(draft: Draft, name: str) -> str:
    """An item of an older release may name a restriction that the current one has dropped."""
    restriction = draft.book.restrictions.get(name)
    return localise(restriction.caution, draft.language) if restriction else draft.text("caution")


def _refer_back(draft: Draft, inquiry: Inquiry, item: Item) -> Flow[None]:
    """The same long text twice is no answer to a second question, unless it covers that too."""
    reviewed = yield from Review(release=inquiry.release, answer=item.answer, question=inquiry.text)
    if reviewed and reviewed.answered:
        draft.say("covered", about=inquiry)
        draft.decisions.append(replace(draft.decision("answered", inquiry), item=item.id))
    else:
        decline(draft, replace(inquiry, reason="already_shown"), "nothing_more")


def _word(draft: Draft, inquiry: Inquiry, item: Item) -> Flow[Worded]:
    """Generated text is shown only once it is known to have passed the screen."""
    curated = Worded(text=item.answer, language=item.language)
    worded = yield from Generate(
        release=inquiry.release, item=item, question=inquiry.in_full, language=draft.language
    )
    if worded is None:
        return replace(curated, fallback="generator_unavailable")
    if worded.generated:
        tripped = yield from Screen(text=worded.text)
        if tripped is None:
            return replace(curated, fallback="not_screened")
        draft.model_fault = tripped
    return worded
