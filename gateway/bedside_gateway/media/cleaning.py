"""The child process. It writes a content type, a newline, and the file without its location."""

import io
import os
import resource
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress

_MOST_MEMORY = 768 * 1024 * 1024
_LONGEST_SIDE = 2560
_PICTURES = ("JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF")
_MOVIE_STARTS = (b"ftyp", b"moov", b"wide", b"mdat")
_WITH_BOXES = (b"moov", b"trak", b"mdia")
_WITH_LOCATION = (b"udta", b"meta", b"uuid")


def picture(content: bytes, most_pixels: int) -> tuple[str, bytes]:
    """Drawn afresh from its pixels, so that nothing else of the file is kept."""
    import pillow_heif
    from PIL import Image, ImageCms, ImageOps

    pillow_heif.register_heif_opener(decode_threads=1)
    Image.MAX_IMAGE_PIXELS = None
    with Image.open(io.BytesIO(content), formats=_PICTURES) as opened:
        if opened.width * opened.height > most_pixels:
            return "too_many_pixels", b""
        profile = opened.info.get("icc_profile")
        opened.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        upright = ImageOps.exif_transpose(opened).convert("RGBA")
    plain = Image.new("RGB", upright.size, "white")
    plain.paste(upright, mask=upright)
    # A flap is judged by its colour, and phones save in a wider gamut than a page assumes.
    with suppress(ImageCms.PyCMSError):
        if profile:
            ImageCms.profileToProfile(
                plain, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True
            )
    out = io.BytesIO()
    plain.info.clear()
    plain.save(out, "JPEG", quality=88)
    return "image/jpeg", out.getvalue()


def movie(content: bytes) -> tuple[str, bytes] | None:
    """MP4 and its kin. A box that may hold a location is blanked in place, so that offsets hold."""
    data, tracks = bytearray(content), set[bytes]()
    for name, start, body, end in _boxes(content, 0, len(content), depth=0):
        if name in _WITH_LOCATION:
            data[start + 4 : start + 8], data[body:end] = b"free", bytes(end - body)
        elif name == b"hdlr":
            tracks.add(content[body + 8 : body + 12])
    if b"vide" in tracks:
        return "video/mp4", bytes(data)
    return ("audio/mp4", bytes(data)) if b"soun" in tracks else None


def _boxes(
    data: bytes, at: int, limit: int, *, depth: int
) -> Iterator[tuple[bytes, int, int, int]]:
    """Each box's name, start, the start of its body, and its end."""
    while at + 8 <= limit:
        (size, name), body = struct.unpack_from(">I4s", data, at), at + 8
        if size == 1:
            (size,), body = struct.unpack_from(">Q", data, body), body + 8
        end = at + size if size else limit
        if not body <= end <= limit:
            raise ValueError("cut short")
        yield name, at, body, end
        if name in _WITH_BOXES and depth < len(_WITH_BOXES):
            yield from _boxes(data, body, end, depth=depth + 1)
        at = end


def main() -> None:
    os.nice(10)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    content, found = sys.stdin.buffer.read(), None
    # HEIC is made of boxes too, but has no tracks. Samsung's have a trailer that is no box.
    with suppress(ValueError, struct.error):
        found = movie(content) if content[4:8] in _MOVIE_STARTS else None
    content_type, cleaned = found or picture(content, int(sys.argv[1]))
    sys.stdout.buffer.write(content_type.encode() + b"\n" + cleaned)


if __name__ == "__main__":
    main()
