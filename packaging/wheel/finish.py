"""finish.py PREFIX DATA TOOLS: turns an installation into the contents of a wheel.

A wheel can hold no links. DATA is unpacked at the top of the Python environment, and TOOLS holds
clang and LLVM's tools.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

MAX_SCRIPT_BYTES = 512  # no library is smaller

FORWARDER = """\
# anyhip is in the Python environment's site-packages.
execute_process(COMMAND "${{CMAKE_CURRENT_LIST_DIR}}/../../../bin/hipconfig" --path
                OUTPUT_VARIABLE _anyhip_prefix)
set({package}_DIR "${{_anyhip_prefix}}/lib/cmake/{package}")
include("${{{package}_DIR}}/{package}-config.cmake")
"""


def is_library(path: Path) -> bool:
    return ".so" in path.name and path.is_file() and path.read_bytes().startswith(b"\x7fELF")


def make_stub(stub: Path, library: Path, tools: Path) -> None:
    """A library that only loads `library` by its file name. A copy would have its own state.

    As a filter, the stub is searched after the library. Before 2.30, glibc would otherwise end its
    search for a versioned symbol at the stub, whose name the program has recorded with the version.
    """
    versions = subprocess.check_output([tools / "llvm-readelf", "-V", library], text=True)
    names = re.findall(r"Flags: none +Index: \d+ +Cnt: \d+ +Name: (\S+)", versions)
    script = stub.with_name(stub.name + ".map")
    script.write_text("".join(f"{name} {{}};\n" for name in names) or "{};\n")
    folder = os.path.relpath(library.parent, stub.parent)
    compiler = [f"{tools}/clang", "--no-default-config", "-fuse-ld=lld", "-shared", "-nostdlib"]
    flags = f"-Wl,--filter={library.name},-rpath,$ORIGIN/{folder}"
    inputs = ["-Xlinker", f"--version-script={script}", "-xc", "-"]
    source = b"const char anyhip_stub = 0;"  # GNU ld refuses versions without any symbol
    subprocess.run([*compiler, flags, *inputs, "-o", stub], input=source, check=True)
    subprocess.check_call([tools / "patchelf", "--add-needed", library.name, stub])
    script.unlink()


def replace_library_links(links: list[Path], library: Path, tools: Path) -> None:
    """The library moves to the name that linkers read, and the names that programs load are stubs.

    Linker scripts that name a stub then name the library.
    """
    link_name = library.with_name(library.name.partition(".so")[0] + ".so")
    for link in links:
        link.unlink()
    library.rename(link_name)
    for stub in {library, *links} - {link_name}:
        make_stub(stub, link_name, tools)
        for script in stub.parent.glob("lib*"):
            if script.is_file() and script.stat().st_size < MAX_SCRIPT_BYTES:
                relative = os.path.relpath(link_name, stub.parent)
                script.write_text(script.read_text().replace(stub.name, relative))


def forward_headers(folder: Path, target: Path) -> None:
    """A copy of a header would be another file to `#pragma once`."""
    for header in target.rglob("*"):
        if header.is_file():
            forwarder = folder / header.relative_to(target)
            forwarder.parent.mkdir(parents=True, exist_ok=True)
            forwarder.write_text(f'#include "{os.path.relpath(header, forwarder.parent)}"\n')


def replace_links(prefix: Path, tools: Path) -> None:
    links_to: dict[Path, list[Path]] = {}
    for path in prefix.rglob("*"):
        if path.is_symlink() and path.parent == path.parent.resolve():
            links_to.setdefault(path.resolve(strict=True), []).append(path)
    # Folders come last, when the links in them are gone.
    for target, links in sorted(links_to.items(), key=lambda item: item[0].is_dir()):
        if not target.is_relative_to(prefix):
            sys.exit(f"{links[0]} leads out of the installation")
        if is_library(target):
            replace_library_links(links, target, tools)
            continue
        for link in links:
            link.unlink()
            if target.is_file():
                shutil.copy(target, link)
            elif target.is_relative_to(prefix / "include"):
                forward_headers(link, target)
            else:
                shutil.copytree(target, link)


def keep_cxx_library_private(prefix: Path, tools: Path) -> None:
    """Renames the symbol versions of LLVM's own copy of libstdc++, in the copy and in its users.

    auditwheel takes any GLIBCXX or CXXABI version as a demand on the machine's library.
    """
    for path in (prefix / "lib/anyhip/toolchain").glob("*/*"):
        if not path.is_file():
            continue
        headers = subprocess.check_output([tools / "llvm-readelf", "-SW", path], text=True)
        start, size = (int(word, 16) for word in headers.split(" .dynstr ")[1].split()[2:4])
        with path.open("r+b") as file:
            file.seek(start)
            names = file.read(size)
            file.seek(start)
            file.write(
                names.replace(b"\0GLIBCXX_", b"\0OWN_CXX_").replace(b"\0CXXABI_", b"\0OWNABI_")
            )


def forward_cmake_packages(prefix: Path, data: Path) -> None:
    """CMake looks for packages beside the folders on PATH."""
    for package in (prefix / "lib/cmake").iterdir():
        folder = data / "share/cmake" / package.name
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{package.name}-config.cmake").write_text(FORWARDER.format(package=package.name))
        shutil.copy(package / f"{package.name}-config-version.cmake", folder)


def main() -> None:
    prefix, data, tools = (Path(argument).resolve() for argument in sys.argv[1:])
    replace_links(prefix, tools)
    keep_cxx_library_private(prefix, tools)
    forward_cmake_packages(prefix, data)


if __name__ == "__main__":
    main()
