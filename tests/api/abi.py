"""Compares the headers' enum values and struct layouts with AMD's.

AMD's side is the debug information in its hip-python package, which was compiled against the
headers of HIP 7.0, and the enums in its newest bindings. If AMD_HIP_INCLUDE names a folder with
ROCm's headers, they are used instead.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

SKIPPED = 77
PREFIX = Path(os.environ["ANYHIP_TEST_PREFIX"])
LLVM = Path(sys.argv[1]) / "bin"
OURS = re.compile(r"hip|HIP|__hip_(texture|surface)|dim3|textureReference|surfaceReference")
# Fewer facts would mean that the debug information was not understood.
FEWEST_FACTS = 800
# These serve only calls that return hipErrorNotSupported, so anyhip leaves their types incomplete.
LEFT_OUT = re.compile(
    r"hipArrayMapInfo|hipArraySparse|hipMemOperationType|hipMemHandleTypeGeneric"
    r"|hipExternalMemoryMipmappedArrayDesc"
)
# ROCm has swapped these since 7.0, and programs that were built with anyhip must keep running.
SWAPPED = {"hipDeviceAttributePciChipId", "hipDeviceAttributeMaxAvailableVgprsPerThread"}
PRINT_ENUMS = """
import enum
from rocm.bindings import hip
for kind in vars(hip).values():
    if isinstance(kind, enum.EnumMeta):
        for name, member in kind.__members__.items():
            print(name, member.value)
"""


@dataclass
class Entry:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Entry"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.attributes.get("name", "").strip('"')

    def number(self, attribute: str) -> int:
        return int(self.attributes.get(attribute, "0").split()[0], 0)


def read_entries(binary: Path) -> dict[int, Entry]:
    """The debug information's entries, by their offsets."""
    dump = subprocess.check_output([LLVM / "llvm-dwarfdump", binary], text=True)
    entries: dict[int, Entry] = {}
    ancestors: list[Entry] = []
    for line in dump.splitlines():
        if start := re.match(r"(0x\w+):( +)DW_TAG_(\w+)", line):
            entry = entries[int(start[1], 16)] = Entry(start[3])
            del ancestors[len(start[2]) // 2 :]
            if ancestors:
                ancestors[-1].children.append(entry)
            ancestors.append(entry)
        elif attribute := re.match(r"\s+DW_AT_(\w+)\s+\((.*)\)$", line):
            ancestors[-1].attributes[attribute[1]] = attribute[2]
    return entries


def add_layout(
    facts: dict[str, int], entries: dict[int, Entry], record: Entry, path: str, start: int
) -> None:
    """Notes where each member starts, in bits. Members of members count as well."""
    for member in record.children:
        if member.tag != "member":
            continue
        bit = start + 8 * member.number("data_member_location") + member.number("data_bit_offset")
        if "bit_offset" in member.attributes:  # DWARF 4 counts from the top of the word
            bit += 32 - member.number("bit_offset") - member.number("bit_size")
        name = f"{path}.{member.name}" if member.name else path
        if member.name and "reserved" not in member.name:
            facts[name] = bit
        inner = entries[member.number("type")]
        while inner.tag == "typedef":
            inner = entries[inner.number("type")]
        add_layout(facts, entries, inner, name, bit)


def read_facts(binary: Path) -> dict[str, int]:
    entries = read_entries(binary)
    facts: dict[str, int] = {}
    for entry in entries.values():
        if not OURS.match(entry.name):
            continue
        if entry.tag == "enumerator":
            facts[entry.name] = entry.number("const_value")
        record = entries.get(entry.number("type"), entry) if entry.tag == "typedef" else entry
        is_named = entry.tag == "typedef" or not record.name.endswith(("_st", "_t"))
        if record.tag in ("structure_type", "union_type") and record.children and is_named:
            facts[f"sizeof {entry.name}"] = record.number("byte_size")
            add_layout(facts, entries, record, entry.name, 0)
    return facts


def facts_of_headers(include: Path, more: Sequence[str] = ()) -> dict[str, int]:
    headers = ["hip/hip_runtime_api.h", "hip/library_types.h", *more]
    flags = ["-D__HIP_PLATFORM_AMD__", "-g", "-fno-eliminate-unused-debug-types", "-w", "-c", "-xc"]
    with tempfile.TemporaryDirectory() as folder:
        binary = Path(folder) / "types.o"
        subprocess.run(
            [str(LLVM / "clang"), *flags, f"-I{include}", "-", "-o", str(binary)],
            input="".join(f"#include <{header}>\n" for header in headers).encode(),
            check=True,
        )
        return read_facts(binary)


def installed(pattern: str) -> Path | None:
    return next(PREFIX.glob(f"tools/lib/*/site-packages/{pattern}"), None)


def newest_enums() -> dict[str, int]:
    lines = subprocess.check_output([PREFIX / "tools/bin/python", "-c", PRINT_ENUMS], text=True)
    return {name: int(value) for name, value in map(str.split, lines.splitlines())}


def main() -> int:
    if folder := os.environ.get("AMD_HIP_INCLUDE"):
        theirs = facts_of_headers(Path(folder))
    elif (binary := installed("hip/chip.*.so")) and installed("rocm/bindings/hip.*.so"):
        theirs = read_facts(binary) | newest_enums()
    else:
        print("skipped: AMD's bindings are missing; scripts/dependencies.sh test installs them")
        return SKIPPED
    ours = facts_of_headers(PREFIX / "include")
    compared = [name for name in theirs if not LEFT_OUT.search(name) and name not in SWAPPED]
    wrong = [name for name in compared if ours.get(name) != theirs[name]]
    for name in wrong:
        print(f"{name} is {ours.get(name, 'missing')}, and in ROCm {theirs[name]}")
    print(f"{len(compared) - len(wrong)} of {len(compared)} values, offsets and sizes agree")
    return 1 if wrong or len(compared) < FEWEST_FACTS else 0


if __name__ == "__main__":
    sys.exit(main())
