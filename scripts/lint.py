#!/usr/bin/env python3
"""Checks the repository's files, or those named, with the formatter and linter of each language.

It needs a configured build tree in which hipcc has been built.
"""

import argparse
import json
import os
import platform
import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from processor_names import PROCESSORS

ROOT = Path(__file__).resolve().parent.parent
HIP_SUFFIXES = {".hip", ".cpp", ".cu"}
FORMATTED_SUFFIXES = {".c", ".h", ".hpp"} | HIP_SUFFIXES
INCLUDE_FOLDERS = ["tests", "src", "bench"]
MPI_HEADERS = f"/usr/include/{platform.machine()}-linux-gnu/mpi"

# Sources that must not compile, or whose planted bugs are their purpose, name themselves so.
EXEMPTION = "lint: faulty on purpose"

Command = list[str]


def tracked_files() -> list[Path]:
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT, text=True
    )
    return [ROOT / name for name in listing.split("\0") if (ROOT / name).is_file()]


def is_shell_script(path: Path) -> bool:
    with path.open("rb") as file:
        first_line = file.readline(80)
    return first_line.startswith(b"#!") and first_line.rstrip().endswith(b"sh")


def hip_flags(build: Path, *options: str) -> list[str]:
    """What hipcc gives clang for the host side, where kernels are parsed as well."""
    plan = subprocess.check_output(
        [build / "bin/hipcc", "-###", *options, "--cuda-host-only", "-fsyntax-only", "any.hip"],
        stderr=subprocess.STDOUT,
        text=True,
    )
    words = shlex.split(plan)[2:]
    return [word for word in words if word not in ("any.hip", "-fsyntax-only")]


def foreign_processor(path: Path) -> str | None:
    others = PROCESSORS - {platform.machine()}
    return next(iter(others & {path.parent.name, path.stem}), None) if path.suffix == ".c" else None


def foreign_tidy_command(tidy: Command, path: Path, tree: Path) -> Iterator[Command]:
    """Another processor's file needs that processor's headers."""
    if (tree / "compile_commands.json").exists():
        yield [*tidy, "-p", str(tree), str(path)]
    else:
        print(f"skipped: clang-tidy on {path}, until `make test-{tree.parent.name}` has run")


def tidy_commands(files: Sequence[Path], build: Path) -> Iterator[Command]:
    tidy = ["clang-tidy-22", "--quiet"]
    database = json.loads((build / "compile_commands.json").read_text())
    built = {Path(entry["file"]).resolve() for entry in database}
    includes = [f"-I{ROOT / folder}" for folder in INCLUDE_FOLDERS]
    hip = [*hip_flags(build), "-std=c++20", *includes, f"-isystem{MPI_HEADERS}"]
    cuda = [*hip_flags(build, "--cuda-arch=sm_80"), "-std=c++20", *includes]
    plain_c = ["-std=gnu17", "-D_GNU_SOURCE", f"-I{ROOT / 'include'}", *includes]
    # The slow HIP files go first, so that no core idles at the end.
    for path in sorted(files, key=lambda path: path.suffix == ".c"):
        if EXEMPTION in path.read_text():
            continue
        if path in built:
            yield [*tidy, "-p", str(build), str(path)]
        elif processor := foreign_processor(path):
            yield from foreign_tidy_command(tidy, path, build / processor / "tree")
        else:
            yield [*tidy, str(path), "--", *{".c": plain_c, ".cu": cuda}.get(path.suffix, hip)]


def commands(files: Sequence[Path], build: Path) -> Iterator[Command]:
    def names(suffixes: set[str]) -> list[str]:
        return [str(path) for path in files if path.suffix in suffixes]

    if any(path.is_relative_to(ROOT / "src") for path in files):
        yield [sys.executable, str(ROOT / "scripts/layers.py")]
    yield [sys.executable, str(ROOT / "scripts/processor_names.py"), *map(str, files)]
    if formatted := names(FORMATTED_SUFFIXES):
        yield ["clang-format-22", "--dry-run", "--Werror", *formatted]
    if scripts := [str(path) for path in files if is_shell_script(path)]:
        yield ["shellcheck", *scripts]
    if python := names({".py"}):
        yield ["ruff", "check", "--quiet", *python]
        yield ["ruff", "format", "--quiet", "--diff", *python]
        yield ["mypy", "--no-error-summary", f"--cache-dir={build / 'mypy'}", *python]
    yield from tidy_commands([Path(name) for name in names({".c"} | HIP_SUFFIXES)], build)


def passes(command: Command) -> bool:
    result = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if result.returncode != 0:
        print(result.stdout, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the build tree")
    parser.add_argument("--jobs", "-j", type=int, default=len(os.sched_getaffinity(0)))
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    os.environ["PATH"] = f"{build / 'tools/bin'}:{os.environ['PATH']}"
    if missing := [str(path) for path in arguments.files if not path.is_file()]:
        parser.error(f"not a file: {' '.join(missing)}")
    files = [path.resolve() for path in arguments.files]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = list(
            pool.map(passes, commands(files if arguments.files else tracked_files(), build))
        )
    print(f"lint: {results.count(False)} of {len(results)} checks failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
