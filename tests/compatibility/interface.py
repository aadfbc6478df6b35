"""Holds the build to interface.txt: all that programs which users have stored may depend on.

That is the libraries' symbols, the headers' enum values and struct layouts, the operations, and the
functions of the device library. `--record` appends what is new; nothing there may ever change.
"""

import re
import subprocess
import sys
import textwrap
from pathlib import Path

from abi import LLVM, PREFIX, facts_of_headers

RECORD = Path(__file__).with_name("interface.txt")
OPERATIONS = Path(__file__).resolve().parents[2] / "src/contract/operations.def"
LIBRARIES = ["hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"]
HEADERS = ["hip/hiprtc.h", "hip/device/descriptors.h", *(f"{name}/{name}.h" for name in LIBRARIES)]
ROC_LIBRARIES = ["rccl", "rocblas", "rocfft", "rocrand", "rocsolver"]
ROCTX_LIBRARIES = ["roctx64", "rocprofiler-sdk-roctx", "roctracer64"]
# Only the runtime allocates it, so it may grow.
FREE_TO_CHANGE = "sizeof __hip_texture"
# These only end their lists, which ROCm extends.
LIST_ENDS = [
    "HIP_FUNC_ATTRIBUTE_MAX",
    "hipErrorTbd",
    "hipFuncAttributeMax",
    "hipLaunchAttributeMax",
]


def symbols(path: Path, pattern: str, *flags: str) -> set[str]:
    command = [str(LLVM / "llvm-nm"), "--defined-only", "--extern-only", "-j", *flags, str(path)]
    names = subprocess.check_output(command, text=True).split()
    return {name.partition("@@hip_")[0] for name in names if re.match(pattern, name)}


def current_facts() -> set[str]:
    facts: set[str] = set()
    for library in ("amdhip64", "hiprtc", *LIBRARIES, *ROC_LIBRARIES, *ROCTX_LIBRARIES):
        facts |= symbols(PREFIX / f"lib/lib{library}.so", "_*hip|nccl|roc", "--dynamic")
    # The rest of the math library is AMD's, in whichever version is installed.
    for bitcode in ("device", "math"):
        facts |= symbols(PREFIX / f"share/anyhip/{bitcode}.bc", "__(anyhip|amdgcn|ockl|cxa)_")
    rows = re.findall(r'^OPERATION\(\w+, (\w+), \w+, "(\w+)",', OPERATIONS.read_text(), re.M)
    facts |= {f"__anyhip_{name}({signature})" for name, signature in rows}
    layouts = facts_of_headers(PREFIX / "include", HEADERS)
    for name in (FREE_TO_CHANGE, *LIST_ENDS):
        del layouts[name]
    return facts | {f"{name.replace(' ', ':')}={value}" for name, value in layouts.items()}


def declared_but_missing(facts: set[str]) -> set[str]:
    header = "".join(path.read_text() for path in (PREFIX / "include/hipblas").rglob("*.h"))
    declared = set(re.findall(r"^hipblasStatus_t\s+(hipblas\w+)\(", header, re.M))
    assert "hipblasSgemm" in declared
    return declared - facts


def main() -> int:
    recorded = set(re.sub(r"#.*", "", RECORD.read_text()).split())
    current = current_facts()
    for fact in sorted(recorded - current):
        print(f"no longer true: {fact}")
    if missing := declared_but_missing(current):
        print(f"declared but not exported: {' '.join(sorted(missing))}")
    print(f"{len(recorded & current)} of {len(recorded)} facts hold, {len(current - recorded)} new")
    if "--record" in sys.argv and recorded < current:
        lines = textwrap.fill(" ".join(sorted(current - recorded)), 100, break_long_words=False)
        with RECORD.open("a") as file:
            file.write(f"\n{lines}\n")
    return 0 if recorded <= current and not missing else 1


if __name__ == "__main__":
    sys.exit(main())
