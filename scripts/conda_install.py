"""conda_install.py PREFIX PACKAGE...: installs from conda-forge where there is only Python."""

import asyncio
import os
import sys
from pathlib import Path

import rattler


def lines_of(path: Path) -> list[str]:
    return path.read_text().splitlines() if path.exists() else []


async def install(prefix: Path, packages: list[str]) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        lines_of(prefix / "installed") + packages,
        constraints=lines_of(prefix / "conda-meta/pinned"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, target_prefix=prefix, show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install(Path(sys.argv[1]), sys.argv[2:]))
    except Exception as error:  # rattler's errors have no common base
        sys.exit(f"cannot install from conda-forge: {error}")
    # rattler's threads may still call into Python as it shuts down, which aborts the process.
    os._exit(0)
