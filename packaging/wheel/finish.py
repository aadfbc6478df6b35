"""finish.py PREFIX DATA TOOLS: turns an installation into the contents of a wheel.

A wheel can hold no links. DATA is unpacked at the top of the Python environment, and TOOLS holds
clang and LLVM's tools.
"""

import shutil
import subprocess
import sys
from pathlib import Path

FORWARDER = """\
# anyhip is in the Python environment's site-packages.
execute_process(COMMAND "${{CMAKE_CURRENT_LIST_DIR}}/../../../bin/hipconfig" --path
                OUTPUT_VARIABLE _anyhip_prefix)
set({package}_DIR "${{_anyhip_prefix}}/lib/cmake/{package}")
include("${{{package}_DIR}}/{package}-config.cmake")
"""


def is_library_with_state(path: Path, tools: Path) -> bool:
    """Those with symbol versions only pass calls on, and glibc 2.28 would refuse their stubs."""
    if ".so" not in path.name or path.read_bytes()[:4] != b"\x7fELF":
        return False
    return b"(VERDEF)" not in subprocess.check_output([tools / "llvm-readelf", "--dynamic", path])


def make_stub(stub: Path, library: Path, tools: Path) -> None:
    """An empty library that loads `library` by its file name. A copy would have its own state."""
    compiler = [tools / "clang", "--no-default-config", "-fuse-ld=lld"]
    subprocess.check_call([*compiler, "-shared", "-nostdlib", "-xc", "/dev/null", "-o", stub])
    subprocess.check_call([tools / "patchelf", "--add-needed", library.name, stub])
    subprocess.check_call([tools / "patchelf", "--set-rpath", "$ORIGIN", stub])


def replace_library_links(links: list[Path], library: Path, tools: Path) -> None:
    """The library moves to the name that linkers read, and the name that programs load is a stub."""
    link_name = library.with_name(library.name.partition(".so")[0] + ".so")
    for link in links:
        link.unlink()
    if link_name != library:
        library.rename(link_name)
        make_stub(library, link_name, tools)
    for link in set(links) - {link_name}:
        up = "../" * len(link.parent.relative_to(library.parent.parent).parts)
        link.write_text(f"/* GNU ld script */\nINPUT({up}lib/{link_name.name})\n")


def replace_links(prefix: Path, tools: Path) -> None:
    links_to: dict[Path, list[Path]] = {}
    for path in prefix.rglob("*"):
        if path.is_symlink() and path.parent == path.parent.resolve():
            links_to.setdefault(path.resolve(strict=True), []).append(path)
    # Folders come last, when the links in them are gone.
    for target, links in sorted(links_to.items(), key=lambda item: item[0].is_dir()):
        if not target.is_relative_to(prefix):
            sys.exit(f"{links[0]} leads out of the installation")
        if target.is_file() and is_library_with_state(target, tools):
            replace_library_links(links, target, tools)
            continue
        for link in links:
            link.unlink()
            (shutil.copytree if target.is_dir() else shutil.copy)(target, link)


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
    forward_cmake_packages(prefix, data)


if __name__ == "__main__":
    main()
