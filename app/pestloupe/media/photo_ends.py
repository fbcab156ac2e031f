"""Telling that a photo file is not cut off, as a rule without decoding it."""

import io
import os
import struct
from typing import IO

from PIL import ExifTags, ImageFile

_Tags = ExifTags.Base
# Coded pictures hold no run of zeros, and padded EXIF is shorter than this.
_UNWRITTEN = bytes(2**17)
_WEBP_ZEROS = 256


def ends_as_it_should(image: ImageFile.ImageFile) -> bool:
    """False is only a suspicion, which decoding settles: some cameras append their own data."""
    file = image.fp
    assert file is not None
    size = file.seek(0, os.SEEK_END)
    match image.format:
        case "JPEG":
            file.seek(size - 2)
            return file.read() == b"\xff\xd9"
        case "TIFF":
            tags = image.tag_v2  # type: ignore[attr-defined]
            starts = tags.get(_Tags.StripOffsets) or tags.get(_Tags.TileOffsets, ())
            lengths = tags.get(_Tags.StripByteCounts) or tags.get(_Tags.TileByteCounts, ())
            return 0 < max(map(int.__add__, starts, lengths), default=0) <= size
        case "BMP":
            file.seek(2)
            return int.from_bytes(file.read(4), "little") == size
        case "WEBP":
            return _webp_chunk_ending_in_zeros(file) is None
        case _:
            # Reading the header of a PNG or a HEIC has gone through all its chunks already.
            return True


def require_whole_webp(file: IO[bytes]) -> None:
    """Zeros decode as a picture, and a flat backdrop is coded as zeros too.

    But a picture that was written whole needs the last of them.
    """
    from PIL.WebPImagePlugin import WebPImageFile

    if (chunk := _webp_chunk_ending_in_zeros(file)) is None:
        return
    kind, start, length = chunk
    length = (length - _WEBP_ZEROS // 2) // 2 * 2
    file.seek(start)
    header = struct.pack("<4sI4s4sI", b"RIFF", 12 + length, b"WEBP", kind, length)
    try:
        WebPImageFile(io.BytesIO(header + file.read(length))).load()
    except OSError:
        return
    raise EOFError("it ends in zeros")


def _webp_chunk_ending_in_zeros(file: IO[bytes]) -> tuple[bytes, int, int] | None:
    """The kind, start and length of the coded picture."""
    start, size = 20, file.seek(0, os.SEEK_END)
    while start <= size:
        file.seek(start - 8)
        kind, length = struct.unpack("<4sI", file.read(8))
        if kind in (b"VP8 ", b"VP8L"):
            file.seek(start + max(length - _WEBP_ZEROS, 0))
            return (kind, start, length) if file.read(_WEBP_ZEROS) == bytes(_WEBP_ZEROS) else None
        start += length + length % 2 + 8
    return None


def require_whole_heic(file: IO[bytes]) -> None:
    """A phone's photo is a grid of tiles, and libheif leaves the missing ones blank, unsaid."""
    end, size = 0, file.seek(0, os.SEEK_END)
    while end + 16 <= size:
        file.seek(end)
        length, kind, long_length = struct.unpack(">I4sQ", file.read(16))
        length = long_length if length == 1 else length
        if length < 8:
            break
        end += length
        if end > size and kind in (b"meta", b"mdat"):
            raise EOFError(f"{size:,} of {end:,} bytes")
        if kind == b"mdat" and length > len(_UNWRITTEN):
            file.seek(end - len(_UNWRITTEN))
            if file.read(len(_UNWRITTEN)) == _UNWRITTEN:
                raise EOFError("it ends in zeros")
    file.seek(0)
