"""Where the files that ship with the program lie."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders inside the package; a checkout keeps them at its root.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parents[1]

RESOURCES = _ROOT / "resources"
MODELS = _ROOT / "models"
TRANSLATIONS = _ROOT / "translations"
PRETRAINED = _PACKAGE / "pretrained"
CHINESE_FONT = RESOURCES / "fonts" / "PestloupeSansSC.otf"
MANUAL = (_PACKAGE / "manual" if _ROOT is _PACKAGE else _ROOT) / "README.md"
"""Its first page. The others lie where its links say."""

# Packs name their encoder, so a name stands for one graph for good.
PHOTO_ENCODER = "dinov2-small-224"
PHOTO_ENCODER_SIDE = 224
SENTENCE_ENCODER = "all-MiniLM-L6-v2"

IS_FROZEN = hasattr(sys, "frozen")
PROGRAM_FOLDER = Path(sys.executable).resolve().parent if IS_FROZEN else _PACKAGE
