"""Opening a photo by its content, and saying why one can't be opened."""

import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from PIL import ExifTags, Image, ImageFile

from pestloupe.domain.text import tr
from pestloupe.media.files import FileError, open_input
from pestloupe.media.photo_ends import require_whole_heic, require_whole_webp

MAX_PIXELS = 250_000_000
_MAX_PNG_METADATA_BYTES = 32 * 2**20
_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "TIFF": rb"II[*+]\x00|MM\x00[*+]",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\x00",
    "WebP": rb"RIFF.{4}WEBP",
    "HEIC": rb".{4}ftyp(hei[cxms]|hev[cxms]|mif1|msf1)",
}
DECODER_ERRORS = (
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    RuntimeError,
    LookupError,
    TypeError,
    OverflowError,
    struct.error,
)
"""What Pillow's plugins and libheif raise on bytes that they can't make sense of."""

# Pillow's own limit is lower, and would warn of photos that we accept.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
# Cameras often write sloppy EXIF. What matters of it is either usable or reported by us.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Jpeg)ImagePlugin")


class PhotoError(FileError):
    """The file is there, but gives no picture."""


@contextmanager
def open_photo(path: Path) -> Iterator[ImageFile.ImageFile]:
    """Read the header. A failure to decode inside the block becomes a `PhotoError` too."""
    with open_input(path) as file:
        format_name = _format_of(file, path)
        try:
            image = _read_header(file, format_name)
            _refuse_unusable(image, path)
            if format_name == "WebP":
                require_whole_webp(file)
            yield image
        except DECODER_ERRORS as error:
            cause = tr(
                "the {format} file is cut off, damaged or of an unsupported kind ({detail}). "
                "Copy it again from where it was made."
            )
            detail = " ".join(str(error).split())
            raise PhotoError(path, cause.format(format=format_name, detail=detail)) from error
        except MemoryError as error:
            cause = tr("there is not enough memory to open it. Save a smaller copy.")
            raise PhotoError(path, cause) from error


def _format_of(file: BinaryIO, path: Path) -> str:
    start = file.read(16)
    file.seek(0)
    for format_name, signature in _SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            return format_name
    cause = tr("not a photo that can be read. Save it as JPEG, PNG, TIFF, BMP, WebP or HEIC.")
    raise PhotoError(path, cause)


def _read_header(file: BinaryIO, format_name: str) -> ImageFile.ImageFile:
    """Import only the one plugin. `Image.open` would load many, and hide why one failed."""
    match format_name:
        case "JPEG":
            from PIL import JpegImagePlugin

            return JpegImagePlugin.JpegImageFile(file)
        case "PNG":
            from PIL import PngImagePlugin

            # Photo editors write more than Pillow's default allows.
            PngImagePlugin.MAX_TEXT_CHUNK = _MAX_PNG_METADATA_BYTES
            return PngImagePlugin.PngImageFile(file)
        case "TIFF":
            from PIL import TiffImagePlugin

            return TiffImagePlugin.TiffImageFile(file)
        case "BMP":
            from PIL import BmpImagePlugin

            return BmpImagePlugin.BmpImageFile(file)
        case "WebP":
            from PIL import WebPImagePlugin

            return WebPImagePlugin.WebPImageFile(file)
        case _:
            from pillow_heif import HeifImageFile

            require_whole_heic(file)
            return HeifImageFile(file)  # type: ignore[no-untyped-call]


def _refuse_unusable(image: ImageFile.ImageFile, path: Path) -> None:
    if image.width * image.height > MAX_PIXELS:
        cause = tr(
            "{width} by {height} pixels is over the limit of {limit} megapixels. "
            "Crop it or save a smaller copy."
        )
        limit = MAX_PIXELS // 10**6
        raise PhotoError(path, cause.format(width=image.width, height=image.height, limit=limit))
    # NEF and DNG are TIFF files, and their first picture is only a small preview.
    if image.format == "TIFF" and image.getexif().get(ExifTags.Base.NewSubfileType) == 1:
        cause = tr("only the preview of this camera raw file can be read. Save it as JPEG or TIFF.")
        raise PhotoError(path, cause)
