#!/usr/bin/env python3
"""Writes the last section of docs/coverage.md from the libraries' tables of missing routines.

With --check it only says whether the page is up to date.
"""

import re
import sys
import textwrap
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/coverage.md"
HEADING = "## Missing from the libraries"
INTRODUCTION = """\
These routines return their library's "not supported" and name themselves. All others that the
headers declare are there, within the limits in [libraries.md](libraries.md).
`scripts/library_coverage.py` writes this section. Brackets hold alternatives: `[SD]gtsv` is `Sgtsv`
and `Dgtsv`."""
PREFIX = r"hip[a-z]+|roc[a-z]+_|nccl"
WIDTH = 120


def shortened(names: list[str]) -> list[str]:
    """Joins the names that differ only in the letter for their type."""
    letters: dict[tuple[str, str], str] = defaultdict(str)
    for name in names:
        typed = re.fullmatch(r"(Dn|Sp|)([SDCZ])([a-z].*)|()([sdczh])(.*)", name)
        parts = [part for part in typed.groups() if part is not None] if typed else [name, "", ""]
        letters[parts[0], parts[2]] += parts[1]
    return [
        f"{before}[{found}]{after}" if len(found) > 1 else before + found + after
        for (before, after), found in letters.items()
    ]


def section() -> str:
    by_prefix = defaultdict(list)
    for table in sorted(ROOT.glob("src/libs/*/unsupported.def")):
        for prefix, rest in re.findall(rf"^\w+\(({PREFIX})(\w+)", table.read_text(), re.M):
            by_prefix[prefix].append(rest)
    paragraphs = [
        textwrap.fill(f"**{prefix}**: `{'`, `'.join(shortened(names))}`", WIDTH)
        for prefix, names in sorted(by_prefix.items())
    ]
    return "\n\n".join([HEADING, INTRODUCTION, *paragraphs]) + "\n"


def main() -> int:
    page = PAGE.read_text()
    wanted = page.partition(HEADING)[0].rstrip() + "\n\n" + section()
    if sys.argv[1:] != ["--check"]:
        PAGE.write_text(wanted)
    elif page != wanted:
        print("docs/coverage.md is out of date: run scripts/library_coverage.py")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
