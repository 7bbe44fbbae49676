"""Codes that can be read off a sheet and typed: twelve letters and digits, which is 60 bits."""

import re
import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GAP = r"[\s\-\u2010-\u2015]{0,3}"
_DASH = r"[\-\u2010-\u2015]"
_CODE = re.compile("BEDSIDE" + (_GAP + "([0-9A-Z]{4})") * 3 + "(?![0-9A-Z])", re.IGNORECASE)


def new_code() -> str:
    groups = ("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
    return "-".join(["BEDSIDE", *groups])


def code_in(text: str) -> tuple[str, str]:
    """The code as it was issued, or nothing; and the rest of the text."""
    plain = unicodedata.normalize("NFKC", text)
    found = _CODE.search(plain)
    if not (found and _is_no_sentence(found)):
        return "", text
    code = "-".join(["BEDSIDE", *(each.upper().translate(_LOOK_ALIKES) for each in found.groups())])
    return code, f"{plain[: found.start()]} {plain[found.end() :]}".strip()


def _is_no_sentence(found: re.Match[str]) -> bool:
    """Words such as "Bedside - took overdose" have a code's shape, and a code is never screened."""
    mixed = sum(not (group.isalpha() or group.isdigit()) for group in found.groups())
    return mixed > 1 or len(re.findall(_DASH, found[0])) == len(found.groups())
