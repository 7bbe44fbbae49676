"""The error that is shown to a person."""

import errno


class BedsideError(Exception):
    """Names a cause and, where there is one, the fix. Never holds a patient's words."""


def is_of_the_disk(error: OSError) -> bool:
    """It is full or failing. That may pass, whereas a wrong path or owner will not."""
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EROFS)
