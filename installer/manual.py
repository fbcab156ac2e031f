"""The files of the manual: the README, docs/, and whatever they link to."""

import re
import shutil
from pathlib import Path

_CODE_BLOCK = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
_LINK = re.compile(r"\]\((?![a-z]+:)([^)\s]+)\)")


def links_in(page: Path) -> list[str]:
    """Those that need no network."""
    return _LINK.findall(_CODE_BLOCK.sub("", page.read_text(encoding="utf-8")))


def manual_files(root: Path) -> set[Path]:
    found: set[Path] = set()
    waiting = [root / "README.md", *root.glob("docs/**/*.md")]
    while waiting:
        file = waiting.pop().resolve()
        if file not in found and file.is_file() and file.is_relative_to(root.resolve()):
            found.add(file)
            links = links_in(file) if file.suffix == ".md" else []
            waiting += [file.parent / link.partition("#")[0] for link in links]
    return found


def copy_manual(root: Path, target: Path) -> Path:
    """Each file keeps its place, so that the links hold."""
    if target.exists():
        shutil.rmtree(target)
    for file in manual_files(root):
        copy = target / file.relative_to(root.resolve())
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return target
