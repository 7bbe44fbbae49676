"""When two references mean the same patient."""

import re
import unicodedata

_DASHES = re.compile("[\u2010-\u2015\u2212]")


def folded(reference: str) -> str:
    """Case, width and invisible characters aside. It is stored, so a change needs a migration."""
    plain = unicodedata.normalize("NFKC", reference).casefold()
    visible = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    return " ".join(_DASHES.sub("-", visible).split())
