"""Everything that the dialogue says by itself, held in memory."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bedside_gateway.dialogue.facts import Concern
from bedside_gateway.dialogue.figures import FigureReader
from bedside_gateway.dialogue.means import MeansReader
from bedside_gateway.dialogue.reply import HelpLine, Option
from bedside_gateway.dialogue.smalltalk import SmallTalk
from bedside_packs.care_plan import CarePlan, read_care_plan
from bedside_packs.care_words import read_care_words
from bedside_packs.follow_up import DutyToReport, Section, read_duty_to_report, read_form
from bedside_packs.helplines import Line, Purpose, read_help_lines
from bedside_packs.items import Item
from bedside_packs.language import read_numbers
from bedside_packs.manifest import Manifest
from bedside_packs.measures import Measure, read_measures
from bedside_packs.pack import STARTER, Pack
from bedside_packs.protocols import Protocol, read_protocols
from bedside_packs.restrictions import Restriction, load_restrictions
from bedside_packs.vocabulary import load_vocabulary
from bedside_packs.wording import PLACEHOLDER, Fallback, Message, read_other_languages, read_wording
from bedside_text import Language, localise, squeeze


@dataclass(frozen=True, kw_only=True)
class Phrasebook:
    manifest: Manifest
    messages: Mapping[str, Message]
    lexicon: SmallTalk
    lines: tuple[Line, ...]
    restrictions: Mapping[str, Restriction]
    common: tuple[Item, ...]
    standings: frozenset[str]
    """Those that the items have."""
    protocols: Mapping[str, Protocol]
    other_languages: Mapping[str, Fallback]
    plan: CarePlan
    measures: Mapping[str, Measure]
    figures: FigureReader
    means: MeansReader
    commands: Mapping[str, str]
    """The action that each squeezed text stands for, around a check-in."""
    sad_stickers: frozenset[str]
    """Squeezed keywords."""
    safety_plan: Mapping[str, Section]
    duty_to_report: DutyToReport | None

    @classmethod
    def load(cls, pack: Pack) -> "Phrasebook":
        """Blocks. Raises `PackError`."""
        wording = read_wording(pack)
        # A pack of its own, so that the gateway does not keep every item alive.
        items = Pack(pack.folder, base=pack.base).items
        protocols, words = read_protocols(pack), read_care_words(pack)
        measures = read_measures(pack, protocols)
        return cls(
            manifest=pack.manifest,
            messages=wording.messages,
            lexicon=SmallTalk(wording.phrases),
            lines=read_help_lines(pack),
            restrictions=load_restrictions(pack),
            common=tuple(item for item in items if item.common),
            standings=frozenset(item.standing for item in items),
            protocols=protocols,
            other_languages=read_other_languages(pack),
            plan=read_care_plan(pack, protocols),
            measures=measures,
            figures=FigureReader(measures, words, read_numbers(pack)),
            means=MeansReader(words, load_vocabulary(pack)),
            commands={
                squeeze(text): name
                for name in ("later", "stop", "check_in", "unlink")
                for text in words[name]
            },
            sad_stickers=frozenset(map(squeeze, words["sad_sticker"])),
            safety_plan=read_form(pack),
            duty_to_report=read_duty_to_report(pack),
        )

    @classmethod
    def builtin(cls, region: str | None = None) -> "Phrasebook":
        """The base's wording, for when no release can be loaded. It offers no topics."""
        pack = Pack(STARTER)
        pack.manifest = pack.manifest.model_copy(update={"region": region} if region else {})
        return replace(cls.load(pack), common=())

    def say(self, name: str, language: Language, variant: int = 0, **values: str) -> str:
        chosen = {key: texts[variant % len(texts)] for key, texts in self.messages[name].items()}
        return self.fill(localise(chosen, language), **values)

    def fill(self, text: str, **values: str) -> str:
        values["emergency_number"] = self.emergency_number
        # One pass, so that braces in a patient's own words stay as they are.
        return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)

    @property
    def emergency_number(self) -> str:
        return next(line.number for line in self.lines if line.purpose == "emergency")

    def protocol(self, concern: Concern) -> Protocol:
        """The kind's own, or else its category's, which the base always has."""
        return self.protocols.get(concern.kind) or self.protocols[concern.category]

    def action(self, name: str, language: Language) -> Option:
        return Option(id=name, label=self.say(f"action.{name}", language))

    def help_lines(self, language: Language, *purposes: Purpose) -> tuple[HelpLine, ...]:
        """The lines for these purposes, in this order."""
        return tuple(
            HelpLine(
                name=localise(line.name, language),
                number=line.number,
                url=line.url or "tel:" + re.sub(r"[^0-9+,#*]", "", line.number),
                note=localise(line.note, language) if line.note else "",
                needs_speech=line.needs_speech,
            )
            for purpose in purposes or ("emergency", "ward", "support")
            for line in self.lines
            if line.purpose == purpose
        )

    def notice(self, language: Language) -> str:
        """Of the content as a whole."""
        notice = self.notice_on("pack", language) if "pack" in self.standings else ""
        return (
            self.say("standing.mixed", language) if notice and len(self.standings) > 1 else notice
        )

    def notice_on(self, standing: str, language: Language) -> str:
        """Of one answer."""
        if standing in ("reviewed", "reworded"):
            return self.say(f"standing.{standing}", language)
        notice = self.manifest.notice
        return localise(notice, language) if notice and standing != "own" else ""

    def title(self, language: Language, standing: str = "pack") -> str:
        """The source of an answer that names none."""
        if standing != "pack" and self.manifest.notice:
            return self.say("standing.source", language)
        title = self.manifest.title
        return localise(title, language) if title else self.manifest.name
