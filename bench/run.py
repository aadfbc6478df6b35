#!/usr/bin/env python3
"""Runs the benchmark on anyhip and its peers, and prints times, ratios and geometric means."""

import argparse
import json
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean

from processors import ISAS
from programs import BENCH, GROUPS, BenchError, Builder, Program, kernels_of

PEERS = ("intel", "openmp", "openblas", "direct", "nvcc")
NOT_IN_MEAN = "launch"
WIDTH = 15

# Best milliseconds by contestant; None where a result was wrong.
Row = dict[str, float | None]


def contestants_for(builder: Builder, group: str, peers: list[str]) -> dict[str, list[Program]]:
    """Each contestant's variants, of which the fastest counts."""
    device = {"ANYHIP_DEVICES": "nvidia" if "nvcc" in peers else "cpu"}
    ours = [replace(p, settings=p.settings | device) for p in builder.anyhip(group)]
    everyone = {"anyhip": ours} | {peer: getattr(builder, peer)(group) for peer in peers}
    return {name: variants for name, variants in everyone.items() if variants}


def measure(
    contestants: dict[str, list[Program]], kernel: str, rounds: int, flags: list[str]
) -> Row:
    """Lets the contestants take turns, so that all meet the machine in the same state."""
    times: dict[str, list[float]] = {name: [] for name in contestants}
    wrong = set()
    for _ in range(rounds):
        for name, variants in contestants.items():
            for program in variants:
                timing = program.run([*flags, kernel]).kernels[kernel]
                times[name].append(timing.best)
                if not timing.right:
                    wrong.add(name)
    return {name: None if name in wrong else min(found) for name, found in times.items()}


def ratio(row: Row, peer: str) -> float | None:
    theirs, ours = row[peer], row["anyhip"]
    return theirs / ours if theirs and ours else None


def print_cells(label: str, cells: list[str]) -> None:
    print(f"{label:<{WIDTH}}" + "".join(f"{cell:>{WIDTH}}" for cell in cells), flush=True)


def show(value: float | None, style: str) -> str:
    return "WRONG" if value is None else format(value, style)


def mean_ratio(rows: dict[str, Row], peer: str) -> str:
    ratios = [ratio(row, peer) for kernel, row in rows.items() if kernel != NOT_IN_MEAN]
    if None in ratios:
        return "WRONG"
    return f"{geometric_mean(r for r in ratios if r):.2f}" if ratios else ""


def run_group(
    builder: Builder, group: str, kernels: list[str], options: argparse.Namespace
) -> dict[str, Row]:
    contestants = contestants_for(builder, group, options.peers)
    peers = list(contestants)[1:]
    print_cells(group, [f"{name} ms" for name in contestants] + [f"{p}/anyhip" for p in peers])
    rows = {}
    for kernel in kernels:
        row = measure(contestants, kernel, options.rounds, ["--check"] if options.check else [])
        ratios = [show(ratio(row, peer), ".2f") for peer in peers]
        print_cells(kernel, [show(time, "#.4g") for time in row.values()] + ratios)
        rows[kernel] = row
    if peers:
        print_cells(
            "geometric mean", [""] * len(contestants) + [mean_ratio(rows, p) for p in peers]
        )
    print()
    return rows


def compare_compile_times(builder: Builder) -> None:
    contestants = contestants_for(builder, "yardstick", ["intel"])
    kernels = [kernel for kernel in kernels_of("yardstick") if kernel != NOT_IN_MEAN]
    # Intel builds every kernel at start-up, so any one of them shows that time.
    intel = min(program.run(["--check", "launch"]).startup for program in contestants["intel"])
    print_cells("until ready", ["ms", "anyhip/intel"])
    print_cells("intel", [f"{intel:.1f}"])
    with tempfile.TemporaryDirectory() as cache:
        for state in ("cold", "warm"):
            run = contestants["anyhip"][0].run(kernels, {"ANYHIP_CACHE": cache})
            if run.status != 0:
                raise BenchError(f"a result is wrong with a {state} cache")
            ours = run.time_to_be_ready()
            print_cells(f"anyhip, {state}", [f"{ours:.1f}", f"{ours / intel:.2f}"])


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", help=f"kernels, or the groups {', '.join(GROUPS)}; default: all")
    add("--peers", default=",".join(PEERS[:-1]), help=f"some of {','.join(PEERS)}, or none")
    for name, isa in ISAS.items():
        summary = f"hold every contestant to {name.upper()}"
        add(f"--{name}", dest="isa", action="store_const", const=isa, help=summary)
    add("--rounds", type=int, default=1, help="runs of each contestant; the best counts")
    add("--check", action="store_true", help="launch once, only to check the results")
    add("--compile-time", action="store_true", help="compare the time until kernels are ready")
    add("--json", type=Path, help="also write the times here, for chart.py")
    add("--build", type=Path, default=BENCH.parent / "build", help="anyhip's build folder")
    add(
        "--intel",
        type=Path,
        default=os.environ.get("INTEL_OPENCL"),
        help="prefix of Intel's runtime; default: $INTEL_OPENCL, else one in the build folder",
    )
    options = parser.parse_args()
    options.peers = [peer for peer in options.peers.split(",") if peer != "none"]
    names = [*GROUPS, *(kernel for group in GROUPS for kernel in kernels_of(group))]
    for given, known in ((options.peers, list(PEERS)), (options.names, names)):
        for name in given:
            if name not in known:
                parser.error(f"unknown name '{name}'; choose from: {' '.join(known)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    return options


def main() -> int:
    options = parse_options()
    build = options.build.resolve()
    builder = Builder(build, (options.intel or build / "intel-opencl").resolve(), options.isa)
    if options.compile_time:
        compare_compile_times(builder)
        return 0
    names = options.names or GROUPS
    results = {}
    for group in GROUPS:
        if kernels := [k for k in kernels_of(group) if group in names or k in names]:
            results[group] = run_group(builder, group, kernels, options)
    if options.json:
        options.json.write_text(json.dumps(results, indent=1) + "\n")
    return int(any(None in row.values() for rows in results.values() for row in rows.values()))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BenchError as failure:
        sys.exit(f"bench: {failure}")
