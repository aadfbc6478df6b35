#!/usr/bin/env python3
"""Holds the table of CUDA's names to HIP's headers, and docs/coverage.md to the table.

With --write, it rewrites the list in docs/coverage.md.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADERS = [
    "cuda.h",
    "cuda_fp8.h",
    "cuComplex.h",
    "math_constants.h",
    "cublasLt.h",
    "cufft.h",
    "curand_kernel.h",
    "cusparse.h",
    "cusolverDn.h",
    "nvrtc.h",
    "cub/util_macro.cuh",
]
GROUPS = {"Runtime API": r"cuda[A-Z]", "Driver API": r"cu[A-Z]", "NVRTC": r"nvrtc[A-Z]"}
COMPLEX = r"cuC(abs|add|div|fma|imag|mul|real|sub|onj|omplex)"


def preprocess(prefix: Path) -> str:
    """The headers' declarations, and the definitions of their macros."""
    source = "".join(f"#include <{header}>\n" for header in HEADERS)
    command = [str(prefix / "bin/hipcc"), "--cuda-arch=sm_80", "--cuda-host-only", "-E", "-dD", "-"]
    return subprocess.check_output(command, input=source, text=True)


def missing_twins(prefix: Path, text: str) -> list[str]:
    table = "".join(path.read_text() for path in (prefix / "cuda/include/anyhip/names").iterdir())
    twins = set(re.findall(r"^#define .*[ (](\w*(?:hip|HIP|Hip)\w+)", table, re.MULTILINE))
    in_table = set(table.splitlines())
    known = set(re.findall(r"\w+", "\n".join(set(text.splitlines()) - in_table)))
    return sorted(twin for twin in twins - known if not twin.lower().startswith("__anyhip"))


def list_of_calls(text: str) -> str:
    """A call is a function of ours, or a macro that leads to one of HIP's."""
    returns = r"(?:hipError_t|cudaError_t|CUresult|hiprtcResult|const char \*|hipChannelFormatDesc)"
    functions = set(re.findall(returns + r"\s*(\w+)\s*\(", text))
    macros = dict(re.findall(r"^#define (\w+)(?:\(\.\.\.\) \w+\(| )(\w+)", text, re.MULTILINE))
    calls = functions | {
        name for name, twin in macros.items() if {twin, macros.get(twin)} & functions
    }
    rows = ["| Part | Calls |", "|---|---|"]
    for title, pattern in GROUPS.items():
        names = sorted(n for n in calls if re.match(pattern, n) and not re.match(COMPLEX, n))
        rows.append(f"| {title} | {', '.join(f'`{name}`' for name in names)} |")
    return "\n".join(rows) + "\n"


def main() -> int:
    prefix = Path(os.environ.get("ANYHIP_TEST_PREFIX", ROOT / "build"))
    text = preprocess(prefix)
    problems = [f"no header of HIP's has {twin}" for twin in missing_twins(prefix, text)]
    page = ROOT / "docs/coverage.md"
    current = page.read_text()
    wanted = re.sub(r"\| Part \| Calls \|\n(\|.*\n)*", list_of_calls(text), current)
    if "--write" in sys.argv:
        page.write_text(wanted)
    elif list_of_calls(text) not in current:
        problems.append("docs/coverage.md does not list CUDA's calls: run this with --write")
    print("\n".join(problems))
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
