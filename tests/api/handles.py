"""Gives a made-up handle to every parameter of the API that takes one. Each call must fail.

The calls come from the header, so a new one is covered without being listed.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

START = Path(__file__).with_suffix(".h")
KINDS = set(re.findall(r"^static (\w+) live_", START.read_text(), re.M))
ALIASES = {"hipArray_const_t": "hipArray_t", "hipMipmappedArray_const_t": "hipMipmappedArray_t"}
# Fewer would mean that the header was not understood.
FEWEST_TRIALS = 250
# It only notes the stream, which the launch then checks.
DEFERRED = {"hipConfigureCall:4"}


def declarations() -> Iterator[tuple[str, list[str]]]:
    """Each call's name, with the types of its parameters."""
    header = subprocess.check_output(["hipcc", "-xc", "-E", "-P", START], text=True)
    for name, parameters in re.findall(r"\bhipError_t\s+(hip\w+)\(([^()]*)\)[^;{]*;", header):
        types = [re.sub(r"\w+\s*$", "", each).strip() for each in parameters.split(",")]
        yield name, [kind.removeprefix("const ") for kind in types]


def ordinary_argument(kind: str) -> str:
    if ALIASES.get(kind, kind) in KINDS:
        return f"live_{ALIASES.get(kind, kind)}"
    if kind.endswith(("*", "]")) or kind == "hipDeviceptr_t":
        return "memory"
    if kind == "dim3":
        return "(dim3){1, 1, 1}"
    return "4" if kind == "size_t" else f"({kind}){{0}}"


def trials() -> Iterator[str]:
    for name, types in declarations():
        for place, kind in enumerate(types):
            if ALIASES.get(kind, kind) in KINDS:
                arguments = [ordinary_argument(other) for other in types]
                arguments[place] = "MADE_UP"
                yield f'TRY("{name}:{place + 1}", {name}({", ".join(arguments)}));'


def main() -> int:
    body = "\n".join(trials())
    source = f'#include "{START.name}"\nint main(int count, char **words) {{\n'
    source += f"if (!create_objects(words[1])) return 1;\n{body}\n}}\n"
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "handles"
        build = ["hipcc", "-w", "-O0", f"-I{START.parent}", "-xc", "-", "-o", str(program)]
        subprocess.run(build, input=source, text=True, check=True)
        run = subprocess.run([program, sys.argv[1]], stdout=subprocess.PIPE, text=True, check=False)
    lines = run.stdout.splitlines()
    if run.returncode != 0:
        print(f"the program ended with {run.returncode} after {lines[-1:]}")
        return 1
    accepted = {line.split()[0] for line in lines if line.endswith(" 0")} - DEFERRED
    print(f"{len(lines)} parameters tried; accepted a made-up handle: {sorted(accepted)}")
    return 1 if accepted or len(lines) < FEWEST_TRIALS else 0


if __name__ == "__main__":
    sys.exit(main())
