"""`care/words.yaml`: the words by which figures, doses, means and acts are told in a message."""

from typing import Literal

from bedside_packs.files import Record, Text, read_yaml
from bedside_packs.pack import Pack
from bedside_packs.problems import PackError, Problem
from bedside_text import wordings

FILE = "care/words.yaml"


class WordsFile(Record):
    format: Literal[1]
    lists: dict[Text, Text]


def read_care_words(pack: Pack) -> dict[str, list[str]]:
    """Each list spelt out. A pack adds to the base's. Raises `PackError`."""
    lists: dict[str, list[str]] = {}
    for layer, path in enumerate(pack.files(FILE)):
        for name, phrases in read_yaml(path, WordsFile).lists.items():
            if layer and name not in lists:
                raise PackError([Problem(str(path), f"lists.{name}: no such list")])
            try:
                lists.setdefault(name, []).extend(wordings(phrases))
            except ValueError as error:
                raise PackError([Problem(str(path), f"lists.{name}: {error}")]) from None
    return lists
