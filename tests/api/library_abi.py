"""Compares the libraries' enum values, routines and parameters with those of AMD's hip-python."""

import ctypes
import re
import subprocess
import sys
from pathlib import Path

from abi import LLVM, PREFIX, SKIPPED, facts_of_headers, read_facts

LIBRARIES = ["hipblas", "hipfft", "hiprand", "hipsolver", "hipsparse"]
FEWEST_ROUTINES = 20
NUMBERS = {name: name for name in ("float", "double", "int", "long")} | {
    "int64_t": "long",
    "hipblasStride": "long",
}


def parameter_kind(parameter: str) -> str:
    """The type of a number. Pointers, handles and enums are all "other"."""
    number = re.match(r"\s*(?:const )?(\w+)(?: \w+)?\s*$", parameter)
    return NUMBERS.get(number[1], "other") if number else "other"


def routines_in(text: str, library: str) -> dict[str, list[str]]:
    return {
        name: [parameter_kind(p) for p in parameters.split(",") if p.strip() not in ("", "void")]
        for name, parameters in re.findall(rf"\b({library}[A-Z]\w+)\(([^()]*)\)", text)
    }


def differences(library: str, bindings: Path) -> list[str]:
    header = f"{library}/{library}.h"
    ours = facts_of_headers(PREFIX / "include", [header])
    theirs = read_facts(next(bindings.glob(f"c{library}.*.so")))
    found = [
        f"{name} is {ours.get(name, 'missing')}, and in ROCm {value}"
        for name, value in theirs.items()
        if name.lower().startswith(library) and ours.get(name) != value
    ]
    preprocess = [str(LLVM / "clang"), "-E", "-P", "-w", "-xc", f"-I{PREFIX}/include"]
    text = subprocess.check_output([*preprocess, PREFIX / "include" / header], text=True)
    declared = routines_in(text, library)
    prototypes = re.findall(r"^cdef .*", (bindings / f"c{library}.pxd").read_text(), re.M)
    in_rocm = routines_in("\n".join(prototypes), library)
    assert len(in_rocm) >= FEWEST_ROUTINES
    loaded = ctypes.CDLL(str(PREFIX / f"lib/lib{library}.so"))
    # hip-python writes `int` for the halves that the two NormalHalf routines take by value.
    for name, kinds in in_rocm.items():
        if not hasattr(loaded, name):
            found.append(f"{name} is not exported")
        elif declared.get(name) != kinds and not name.endswith("NormalHalf"):
            found.append(f"{name} takes {declared.get(name)}, and in ROCm {kinds}")
    return found


def main() -> int:
    bindings = next(PREFIX.glob("tools/lib/*/site-packages/hip"), None)
    if not bindings:
        print("skipped: hip-python is missing; scripts/dependencies.sh test installs it")
        return SKIPPED
    built = [library for library in LIBRARIES if (PREFIX / f"lib/lib{library}.so").exists()]
    found = [difference for library in built for difference in differences(library, bindings)]
    print("\n".join([*found, f"{len(found)} differences in {' '.join(built)}"]))
    return 1 if found or not built else 0


if __name__ == "__main__":
    sys.exit(main())
