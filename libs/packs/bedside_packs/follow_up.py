"""What follow-up after a crisis takes from `care/`: the safety plan's form, and the law."""

import glob
from typing import Literal

from pydantic import Field

from bedside_packs.files import Record, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.protocols import Name, Said


class Section(Record):
    id: Name
    heading: Said
    hint: Said


class Form(Record):
    format: Literal[1]
    sections: tuple[Section, ...] = Field(min_length=1, max_length=12)


class DutyToReport(Record):
    format: Literal[1]
    hours: float = Field(gt=0, le=24 * 30)
    text: Said


def read_form(pack: Pack) -> dict[str, Section]:
    """Raises `PackError`."""
    form = read_yaml(pack.files("care/safety-plan.yaml")[-1], Form)
    return {section.id: section for section in form.sections}


def read_duty_to_report(pack: Pack) -> DutyToReport | None:
    """None for a region of which no such duty is known. Raises `PackError`."""
    paths = pack.files(f"care/reporting/{glob.escape(pack.manifest.region)}.yaml")
    return read_yaml(paths[-1], DutyToReport) if paths else None
