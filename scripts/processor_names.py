#!/usr/bin/env python3
"""Refuses a file that names a kind of processor, unless it is a processor's own or a manual.

A processor's own file has the processor's name, or "processors", as its name or a folder's.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TABLE = (ROOT / "packaging/processors.txt").read_text().splitlines()
PROCESSORS = {row.split()[0] for row in TABLE if not row.startswith("#")}
OWN = PROCESSORS | {"processors", Path(__file__).stem}
NAMES = re.compile(
    r"(?<!pt)x86|aarch64|arm64|cpu_supports|(?<![a-z])(avx|sse\d*(?![a-z])|sve(?![a-z])|neon(?![a-z]))|\barm(v\d|\b)"
    r"|amd64(?!\.deb)",  # such an archive is fetched for its headers or bitcode, on any processor
    re.IGNORECASE,
)


def may_name(path: Path) -> bool:
    return path.suffix == ".md" or "docs" in path.parts or bool(OWN & {*path.parts, path.stem})


def problems(path: Path) -> Iterator[str]:
    contents = path.read_bytes()
    name = path.relative_to(ROOT) if path.is_relative_to(ROOT) else Path(path.name)
    if may_name(name) or b"\0" in contents:
        return
    for number, line in enumerate(contents.decode(errors="replace").splitlines(), 1):
        if found := NAMES.search(line):
            yield f"{name}:{number}: '{found[0]}' belongs in a processor's own folder"


def main() -> int:
    found = [problem for name in sys.argv[1:] for problem in problems(Path(name).resolve())]
    for problem in found:
        print(problem)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
