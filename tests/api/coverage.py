"""Holds docs/coverage.md to the library, the headers and AMD's list of calls.

Programs that were linked once must keep running, so the page is also the record of the exported
symbols: none of them may ever go.
"""

import ctypes
import os
import re
import subprocess
import sys
from pathlib import Path

NOT_SUPPORTED = 801
SKIPPED = 77
FEWEST_ROCM_CALLS = 300
PREFIX = Path(os.environ["ANYHIP_TEST_PREFIX"])
ROOT = Path(__file__).resolve().parents[2]
LIBRARY = PREFIX / "lib/libamdhip64.so"


def documented() -> dict[str, bool]:
    """Each call on the page, and whether some back end supports it."""
    calls: dict[str, bool] = {}
    page = (ROOT / "docs/coverage.md").read_text()
    for names, cpu, nvidia in re.findall(r"^\| (`.*?) \| (yes|no) \| (yes|no) \|", page, re.M):
        for name in re.findall(r"`(\w+)`", names):
            assert name not in calls, f"{name} is listed twice"
            calls[name] = "yes" in (cpu, nvidia)
    return calls


def exported() -> set[str]:
    command = ["nm", "-D", "--defined-only", "--without-symbol-versions", str(LIBRARY)]
    symbols = subprocess.check_output(command, text=True)
    return {name.removesuffix("R0600") for name in re.findall(r" (_*hip\w+)$", symbols, re.M)}


def declared() -> set[str]:
    headers = [*PREFIX.glob("include/hip/api/*.h"), *PREFIX.glob("include/hip/*.h")]
    text = "".join(header.read_text() for header in headers)
    blocks = "".join(re.findall(r"^ANYHIP_BEGIN_API$(.*?)^ANYHIP_END_API$", text, re.M | re.S))
    return set(re.findall(r"\b(_*hip\w+)\(", blocks))


def per_thread_twins() -> set[str]:
    text = "".join(header.read_text() for header in PREFIX.glob("include/hip/api/*.h"))
    return set(re.findall(r"\w+_spt\b", text))


def in_rocm() -> set[str] | None:
    """From AMD's Python bindings; None where those are not installed."""
    paths = PREFIX.glob("tools/lib/*/site-packages/rocm/bindings/cyhip.pxd")
    texts = [path.read_text() for path in paths]
    calls = re.findall(r"^cdef [^(\n]*?\b(hip\w+)\(", "".join(texts), re.M)
    if not texts:
        return None
    assert len(calls) >= FEWEST_ROCM_CALLS, f"only {len(calls)} calls were read from the bindings"
    return {name.removesuffix("R0600") for name in calls}


def main() -> int:
    calls, exports, declarations, twins = documented(), exported(), declared(), per_thread_twins()
    table = (ROOT / "src/runtime/api/unsupported.def").read_text()
    stubs = set(re.findall(r"^UNSUPPORTED\((\w+)\)", table, re.M))
    refused = {name for name, supported in calls.items() if not supported}
    rocm = in_rocm()
    library = ctypes.CDLL(str(LIBRARY))
    faults = {
        "exported but not documented": exports - twins - set(calls),
        "documented but not exported": (set(calls) | twins) - exports,
        "declared but not exported": declarations - exports,
        "exported but not declared": {n for n in exports - twins - declarations if n[0] != "_"},
        "in ROCm but not exported": (rocm or set()) - exports,
        "documented on the wrong side": refused ^ stubs,
        "not refused": {n for n in refused & stubs if getattr(library, n)() != NOT_SUPPORTED},
    }
    for fault, names in faults.items():
        if names:
            print(f"{fault}: {' '.join(sorted(names))}")
    print(f"{len(calls) - len(refused)} of {len(calls)} calls are supported")
    if any(faults.values()):
        return 1
    if rocm is None:
        print("skipped: rocm-bindings-hip is missing; scripts/dependencies.sh test installs it")
        return SKIPPED
    return 0


if __name__ == "__main__":
    sys.exit(main())
