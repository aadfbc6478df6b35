#!/usr/bin/env python3
"""Measures what `anyhip check` costs on the yardstick, beside the scalar engine and Oclgrind."""

import argparse
import os
import shutil
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import geometric_mean

from programs import BENCH, BenchError, Builder, Program, Run, kernels_of, source_of
from run import NOT_IN_MEAN, print_cells


@dataclass(frozen=True)
class Contestants:
    scalar: Program
    checked: Program
    small_checked: Program
    oclgrind: Program


def build_contestants(build: Path) -> Contestants:
    if not shutil.which("oclgrind"):
        raise BenchError("oclgrind is missing; scripts/dependencies.sh bench installs it")
    builder = Builder(build, Path(), avx2=False)
    full = replace(builder.anyhip("yardstick")[0], settings={"ANYHIP_DEVICES": "cpu"})
    source, hipcc = source_of("yardstick"), build / "bin/hipcc"
    small = builder.compile("yardstick-small", [hipcc, "-DBENCH_SMALL", source], [full.path])
    opencl: list[str | Path] = ["clang++-22", "-DBENCH_SMALL", "-DBENCH_OPENCL", source, "-lOpenCL"]
    check = (str(build / "bin/anyhip"), "check", f"--output={os.devnull}")
    return Contestants(
        scalar=replace(full, settings=full.settings | {"ANYHIP_ENGINE": "scalar"}),
        checked=replace(full, launcher=check),
        small_checked=replace(full, path=small, launcher=check),
        oclgrind=Program(
            builder.compile("yardstick-small-opencl", opencl, []),
            {"BENCH_CL_OPTIONS": "-I."},
            launcher=("oclgrind", "--data-races"),
        ),
    )


def launch_once(program: Program, kernel: str) -> Run:
    run = program.run(["--check", kernel])
    if run.status != 0:
        raise BenchError(f"{kernel} is wrong or has findings in {program.path}")
    return run


def measure(contestants: Contestants, kernel: str) -> tuple[list[float], list[float]]:
    """Milliseconds of one launch for each contestant, and the three ratios."""
    # The small program shares no cache entry with the full one, so each needs a run to fill it.
    for program in (contestants.scalar, contestants.checked, contestants.small_checked):
        launch_once(program, kernel)
    runs = [launch_once(program, kernel) for program in vars(contestants).values()]
    scalar, checked, small_checked, oclgrind = times = [run.kernels[kernel].first for run in runs]
    memory = runs[1].peak_kilobytes / runs[0].peak_kilobytes
    return times, [checked / scalar, oclgrind / small_checked, memory]


def main() -> None:
    known = [kernel for kernel in kernels_of("yardstick") if kernel != NOT_IN_MEAN]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", help="default: all")
    parser.add_argument("--build", type=Path, default=BENCH.parent / "build")
    options = parser.parse_args()
    for name in set(options.kernels) - set(known):
        parser.error(f"unknown kernel '{name}'; choose from: {' '.join(known)}")
    contestants = build_contestants(options.build.resolve())

    times_heading = ["scalar ms", "check ms", "small check ms", "oclgrind ms"]
    print_cells("", [*times_heading, "check/scalar", "oclgrind/check", "memory/scalar"])
    rows = []
    for kernel in options.kernels or known:
        times, ratios = measure(contestants, kernel)
        print_cells(kernel, [f"{value:.1f}" for value in times + ratios])
        rows.append(ratios)
    means = [f"{geometric_mean(column):.1f}" for column in zip(*rows, strict=True)]
    print_cells("geometric mean", [""] * len(times_heading) + means)


if __name__ == "__main__":
    try:
        main()
    except BenchError as failure:
        sys.exit(f"bench: {failure}")
