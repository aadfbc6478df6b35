#!/usr/bin/env python3
"""Refuses an include against the layers of src/, a cycle among modules, and two types of one name.

A module is a source file with its header. docs/architecture.md says what each folder is for.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

from processor_names import PROCESSORS

LIBRARIES = [
    "libs/blas",
    "libs/blaslt",
    "libs/hiprand",
    "libs/rand",
    "libs/rccl",
    "libs/rocblas",
    "libs/roctx",
    "libs/rtc",
    "libs/solver",
    "libs/sparse",
]
SIMD_STAGES = ["compiler/cpu/simd/prepare", "compiler/cpu/simd/widen", "compiler/cpu/simd/drive"]

# Each folder may include itself, the folders that it stands on, and all that those may include.
# A subfolder that is not listed belongs to the folder above it.
STANDS_ON: dict[str, list[str]] = {
    "cli": LIBRARIES,
    "hipcc": ["contract"],
    **{library: ["libs/common"] for library in LIBRARIES},
    "libs/rocsolver": ["libs/solver/core", "libs/blas"],
    "libs/solver": ["libs/solver/core"],
    "libs/solver/core": ["libs/common"],
    "libs/rocfft": ["libs/fft/core"],
    "libs/fft": ["libs/fft/core"],
    "libs/fft/core": ["libs/common"],
    "libs/rocblas": ["libs/blas"],
    "libs/common": ["runtime/api"],
    "runtime/api": ["runtime/graph"],
    "runtime/graph": ["runtime/texture"],
    "runtime/texture": ["runtime/module"],
    "runtime/module": ["runtime/memory"],
    "runtime/memory": ["runtime/core"],
    "runtime/core": ["hal/tools/check", "hal/tools/profile"],
    "hal/tools/check": ["hal/tools"],
    "hal/tools/profile": ["hal/tools"],
    "hal/tools": ["hal/cpu", "hal/nvidia"],
    "hal/cpu": ["hal"],
    "hal/nvidia": ["hal/nvidia/queues"],
    "hal/nvidia/queues": ["hal/nvidia/kernels"],
    "hal/nvidia/kernels": ["hal/nvidia/context"],
    "hal/nvidia/context": ["hal/nvidia/driver"],
    "hal/nvidia/driver": ["hal"],
    "hal": ["code"],
    "code": ["contract"],
    "contract": ["base"],
    "base": [],
    "compiler": ["compiler/cpu", "compiler/ptx"],
    "compiler/devlib": ["compiler/cpu"],
    "compiler/ptx": ["compiler/neutral", "compiler/warp"],
    "compiler/cpu": ["compiler/cpu/simd", "compiler/cpu/scalar", "compiler/cpu/check"],
    "compiler/cpu/simd": SIMD_STAGES,
    **{stage: ["compiler/cpu/simd/analysis"] for stage in SIMD_STAGES},
    "compiler/cpu/simd/analysis": ["compiler/cpu/common"],
    "compiler/cpu/scalar": ["compiler/cpu/common"],
    "compiler/cpu/check": ["compiler/cpu/common"],
    "compiler/cpu/common": ["compiler/neutral", "compiler/warp"],
    "compiler/neutral": ["compiler/front", "compiler/matrix"],
    "compiler/matrix": ["compiler/ir"],
    "compiler/front": ["compiler/cpu/isa"],
    "compiler/cpu/isa": ["compiler/ir"],
    "compiler/warp": ["compiler/ir"],
    "compiler/ir": ["contract"],
}

SUFFIXES = {".c", ".h", ".def"}
INCLUDE = re.compile(r'^\s*#\s*include\s*(?:"([^"]+)"|<([^>]+)>)', re.MULTILINE)
COMMENT_OR_LITERAL = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL
)
TYPE = re.compile(r"\b(?:struct|union|enum)\s+(?:__attribute__\s*\(\(.*?\)\)\s*)?(\w+)\s*\{")


@cache
def may_include(layer: str) -> frozenset[str]:
    return frozenset([layer]).union(*map(may_include, STANDS_ON[layer]))


def layer_of(file: PurePosixPath) -> str | None:
    return next((str(folder) for folder in file.parents if str(folder) in STANDS_ON), None)


def includes_of(sources: Path, file: PurePosixPath) -> Iterator[PurePosixPath]:
    """The files under src/ that the compiler would find: beside the includer, then from the top."""
    for quoted, bracketed in INCLUDE.findall((sources / file).read_text()):
        folders = [sources / file.parent, sources] if quoted else [sources]
        paths = ((folder / (quoted or bracketed)).resolve() for folder in folders)
        path = next((path for path in paths if path.is_file()), None)
        if path and path.is_relative_to(sources):
            yield PurePosixPath(path.relative_to(sources))


def find_cycle(graph: dict[str, set[str]]) -> list[str] | None:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return None


def shared_type_names(sources: Path, paths: list[Path]) -> Iterator[str]:
    """C allows them in separate files, but a search or a debugger then finds the wrong one."""
    definers: dict[str, set[str]] = {}
    for path in paths:
        for name in TYPE.findall(COMMENT_OR_LITERAL.sub(" ", path.read_text())):
            # Only one processor's folder is built, so together they count as one.
            parts = (
                "*" if part in PROCESSORS else part for part in path.relative_to(sources).parts
            )
            definers.setdefault(name, set()).add("/".join(["src", *parts]))
    for name, files in definers.items():
        if len(files) > 1:
            yield f"several types are named {name}: " + ", ".join(sorted(files))


def problems(sources: Path) -> Iterator[str]:
    paths = sorted(path for path in sources.rglob("*") if path.suffix in SUFFIXES)
    if not paths:
        yield f"{sources}: there are no sources to check"
    yield from shared_type_names(sources, paths)
    modules: dict[str, set[str]] = {}
    for file in (PurePosixPath(path.relative_to(sources)) for path in paths):
        layer = layer_of(file)
        if not layer:
            yield f"src/{file}: its folder has no layer in scripts/layers.py"
            continue
        module = str(file.with_suffix(""))
        for included in includes_of(sources, file):
            if layer_of(included) not in may_include(layer):
                yield f"src/{file}: includes {included}, which is not below {layer}/"
            elif str(included.with_suffix("")) != module:
                modules.setdefault(module, set()).add(str(included.with_suffix("")))
    while cycle := find_cycle(modules):
        yield "modules include each other: " + " -> ".join(cycle)
        modules[cycle[0]].remove(cycle[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="?", type=Path, default=Path(__file__).parents[1] / "src")
    found = list(problems(parser.parse_args().sources.resolve()))
    for problem in found:
        print(problem)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
