#!/usr/bin/env python3
"""Measures what `anyhip check` costs on the yardstick, beside the SIMD engine."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean

from programs import BENCH, BenchError, Builder, Program, Run, kernels_of
from run import NOT_IN_MEAN, print_cells


def launch_once(program: Program, kernel: str) -> Run:
    run = program.run(["--check", kernel])
    if run.status != 0:
        raise BenchError(f"{kernel} is wrong or has findings in {program.path}")
    return run


def measure(plain: Program, checked: Program, kernel: str, runs: int) -> list[float]:
    """The best milliseconds of a first launch without and with the checker, and two ratios."""
    # The first run of each fills the cache.
    turns = [[launch_once(each, kernel) for each in (plain, checked)] for _ in range(1 + runs)]
    times = [min(turn[side].kernels[kernel].first for turn in turns[1:]) for side in (0, 1)]
    memory = turns[-1][1].peak_kilobytes / turns[-1][0].peak_kilobytes
    return [*times, times[1] / times[0], memory]


def main() -> None:
    known = [kernel for kernel in kernels_of("yardstick") if kernel != NOT_IN_MEAN]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", help="default: all")
    parser.add_argument("--build", type=Path, default=BENCH.parent / "build")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    for name in set(options.kernels) - set(known):
        parser.error(f"unknown kernel '{name}'; choose from: {' '.join(known)}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    build = options.build.resolve()
    plain = replace(
        Builder(build, Path()).anyhip("yardstick")[0],
        settings={"ANYHIP_DEVICES": "cpu", "ANYHIP_ENGINE": "simd"},
    )
    check = (str(build / "bin/anyhip"), "check", f"--output={os.devnull}")
    checked = replace(plain, launcher=check)

    print_cells("", ["simd ms", "check ms", "time ratio", "memory ratio"])
    rows = []
    for kernel in options.kernels or known:
        row = measure(plain, checked, kernel, options.runs)
        print_cells(kernel, [f"{value:.1f}" for value in row])
        rows.append(row[2:])
    means = [f"{geometric_mean(column):.1f}" for column in zip(*rows, strict=True)]
    print_cells("geometric mean", ["", "", *means])


if __name__ == "__main__":
    try:
        main()
    except BenchError as failure:
        sys.exit(f"bench: {failure}")
