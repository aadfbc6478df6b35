#!/usr/bin/env python3
"""Draws the times that `run.py --json` wrote as an SVG chart of speed-ups over one peer."""

import argparse
import json
import math
from pathlib import Path
from statistics import geometric_mean

from run import NOT_IN_MEAN, PEERS, Row, ratio

TITLES = {"intel": "Intel's OpenCL CPU runtime", "openmp": "OpenMP by hand", "nvcc": "nvcc"}
WIDTH, LEFT, RIGHT, TOP, ROW = 740, 210, 680, 56, 20
FASTER, SLOWER, GRID, INK = "#2b7bba", "#d9822b", "#dddddd", "#222222"


def bars_of(results: dict[str, dict[str, Row]], peer: str) -> list[tuple[str, float, bool]]:
    """Label, ratio and whether it is a mean, for each bar from the top."""
    bars = []
    for group, rows in results.items():
        ratios = {
            kernel: value
            for kernel, row in rows.items()
            if kernel != NOT_IN_MEAN and peer in row and (value := ratio(row, peer))
        }
        if ratios:
            bars.append((f"{group}: geometric mean", geometric_mean(ratios.values()), True))
            bars += [(k, ratios[k], False) for k in sorted(ratios, key=lambda k: -ratios[k])]
    return bars


def text(x: float, y: float, content: str, anchor: str, *, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}"{weight}>{content}</text>'


def draw(bars: list[tuple[str, float, bool]], peer: str) -> str:
    exponents = [math.log2(value) for _, value, _ in bars]
    low, high = min(math.floor(min(exponents)), -1), max(math.ceil(max(exponents)), 1)
    bottom = TOP + ROW * len(bars)

    def x_of(exponent: float) -> float:
        return LEFT + (RIGHT - LEFT) * (exponent - low) / (high - low)

    style = f'font-family="sans-serif" font-size="12" fill="{INK}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 12}" {style}>',
        '<rect width="100%" height="100%" fill="white"/>',
        text(WIDTH / 2, 20, f"Speed of anyhip relative to {TITLES[peer]}", "middle", bold=True),
    ]
    for tick in range(low, high + 1):
        colour = GRID if tick else INK
        parts.append(f'<path d="M{x_of(tick):.1f} {TOP - 4}V{bottom}" stroke="{colour}"/>')
        parts.append(text(x_of(tick), TOP - 10, f"{2.0**tick:g}&#215;", "middle"))
    for index, (label, value, is_mean) in enumerate(bars):
        y = TOP + ROW * index
        start, end = sorted((x_of(0), x_of(math.log2(value))))
        colour = INK if is_mean else FASTER if value >= 1 else SLOWER
        parts.append(f'<path d="M{start:.1f} {y + 3}H{end:.1f}v14H{start:.1f}z" fill="{colour}"/>')
        parts.append(text(LEFT - 8, y + 14, label, "end", bold=is_mean))
        parts.append(text(end + 5, y + 14, f"{value:.2f}", "start", bold=is_mean))
    return "\n".join([*parts, "</svg>", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("chart", type=Path)
    parser.add_argument("--peer", choices=PEERS, default="intel")
    options = parser.parse_args()
    bars = bars_of(json.loads(options.results.read_text()), options.peer)
    if not bars:
        parser.error(f"{options.results} holds no times for {options.peer}")
    options.chart.write_text(draw(bars, options.peer))


if __name__ == "__main__":
    main()
