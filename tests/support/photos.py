"""Files as phones save them, with a location."""

import io
import struct

import pillow_heif
from PIL import ExifTags, Image, ImageDraw

PLACE = "Lane 21, Tamsui"


def photo(form="JPEG", size=(320, 240), *, orientation=1):
    """Red at the top left, as it is stored."""
    pillow_heif.register_heif_opener()
    image = Image.new("RGB", size, "wheat")
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2, size[1] // 2), "red")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (25.0, 10.0, 3.0), 18: PLACE}
    out = io.BytesIO()
    image.save(out, form, exif=exif.tobytes(), xmp=PLACE.encode(), comment=PLACE)
    return out.getvalue()


def movie(track=b"vide"):
    def box(name, *inside):
        return struct.pack(">I4s", 8 + sum(map(len, inside)), name) + b"".join(inside)

    handler = box(b"trak", box(b"mdia", box(b"hdlr", bytes(8), track, bytes(13))))
    place = box(b"udta", box(b"\xa9xyz", PLACE.encode())), box(b"meta", PLACE.encode())
    return box(b"ftyp", b"mp42", bytes(4)) + box(b"moov", handler, *place) + box(b"mdat", b"frames")
