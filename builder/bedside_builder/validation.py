"""The errors that stop a pack from being built."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from bedside_builder.parts import SERVICES, code_digest, part
from bedside_generator.generation import read_generation
from bedside_packs.care_plan import read_care_plan
from bedside_packs.care_words import read_care_words
from bedside_packs.checks import read_checks
from bedside_packs.follow_up import read_duty_to_report, read_form
from bedside_packs.helplines import read_help_lines
from bedside_packs.measures import read_measures
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem, collecting
from bedside_packs.protocols import read_protocols
from bedside_packs.restrictions import FILE as RESTRICTIONS
from bedside_packs.wording import read_other_languages, read_wording
from bedside_serving.settings import CacheSettings

_SECTIONS: tuple[Callable[[Pack], object], ...] = (
    read_wording,
    read_other_languages,
    read_protocols,
    read_care_plan,
    read_measures,
    read_care_words,
    read_form,
    read_duty_to_report,
    read_help_lines,
    read_generation,
    partial(Pack.prompt, name="generation"),
    partial(read_checks, layer="pack"),
)


def faults(pack: Pack) -> list[Problem]:
    """What each section's reader and each service has against the pack."""
    problems: list[Problem] = []
    checks: list[Callable[[Pack], Iterable[Problem]]] = [_items, _facets, _files]
    for check in checks + [partial(_part, service) for service in SERVICES]:
        with collecting(problems):
            problems += check(pack)
    for read in _SECTIONS:
        with collecting(problems):
            read(pack)
    return list(dict.fromkeys(problems))


def require_sound(pack: Pack) -> None:
    """Raises `PackError` with every error. Warnings do not stop a build."""
    if errors := [problem for problem in faults(pack) if problem.severity == "error"]:
        raise PackError(errors)


def _part(service: str, pack: Pack) -> list[Problem]:
    """A check takes seconds, so a pass is remembered for the files and code that got it."""
    inputs = pack.digest(*part(service).INPUTS, RESTRICTIONS)
    passed = CacheSettings.load().cache_dir / "checked" / f"{code_digest(service)[:24]}-{inputs}"
    if passed.is_file():
        return []
    problems = part(service).check(pack)
    if not problems:
        with suppress(OSError):
            passed.parent.mkdir(parents=True, exist_ok=True)
            passed.touch()
    return problems


def _items(pack: Pack) -> Iterator[Problem]:
    if not pack.items:
        yield Problem(str(pack.folder / "items"), "has no items, so nothing could be answered")
    known = {facet.id: {value.id for value in facet.values} for facet in pack.facets}
    for item in pack.items:
        for facet, values in item.facets.items():
            for value in sorted(set(values) - known.get(facet, set())):
                cause = f"the facet value {facet}={value} is not in facets.yaml"
                yield Problem(f"item {item.id}", cause)


def _facets(pack: Pack) -> Iterator[Problem]:
    seen: set[tuple[str, ...]] = set()
    for facet in pack.facets:
        for key in [(facet.id,), *((facet.id, value.id) for value in facet.values)]:
            if key in seen:
                yield Problem(f"facet {'='.join(key)}", "is defined twice")
            seen.add(key)


def _files(pack: Pack) -> Iterator[Problem]:
    """A safety rule under a near-miss of a name would be left out of the release unnoticed."""
    for pattern, suffix in (("*/**/*.yml", ".yaml"), ("items/*.json", ".jsonl")):
        for path in pack.files(pattern):
            yield Problem(str(path), f"would be ignored; end its name with {suffix}")
