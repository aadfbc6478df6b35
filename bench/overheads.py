#!/usr/bin/env python3
"""Measures the costs around kernels on an NVIDIA GPU, beside CUDA's."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from programs import BENCH, BenchError, Builder, Program
from run import print_cells


def microseconds(program: Program) -> dict[str, float]:
    done = subprocess.run(
        [program.path],
        env=os.environ | {"ANYHIP_DEVICES": "nvidia"},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        raise BenchError(f"{program.path} failed: {done.stdout}{done.stderr}")
    return {name: float(time) for name, time in map(str.split, done.stdout.splitlines())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="runs of each; the median counts")
    parser.add_argument("--build", type=Path, default=BENCH.parent / "build")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    builder = Builder(options.build.resolve(), Path())
    contestants = builder.anyhip("overheads") + builder.nvcc("overheads")
    rounds = [[microseconds(program) for program in contestants] for _ in range(options.rounds)]
    print_cells("overhead", ["anyhip us", "CUDA us", "anyhip/CUDA"])
    for name in rounds[0][0]:
        ours, theirs = (median(times[name] for times in side) for side in zip(*rounds, strict=True))
        print_cells(name, [f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}"])


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(f"overheads.py: {error}")
