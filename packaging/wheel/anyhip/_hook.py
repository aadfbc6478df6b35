"""Loads the libraries when a package that was made for ROCm is first imported.

anyhip.pth imports this module as Python starts, so the module does as little as it can.
"""

import os
import sys

import anyhip

ROCM_PACKAGES = {"hip", "rocm", "pyhip", "cupy", "cupy_backends"}


def has_cupy_for_rocm() -> bool:
    from importlib.metadata import distributions

    names = (str(each.metadata["Name"]).lower().replace("_", "-") for each in distributions())
    return any(name.startswith(("cupy-rocm", "amd-cupy")) or name == "cupy" for name in names)


class Watcher:
    """Finds no module; it only sees which ones are asked for."""

    loaded = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name not in ROCM_PACKAGES or self.loaded:
            return
        if name.startswith("cupy"):
            if not has_cupy_for_rocm():
                return
            os.environ.setdefault("ROCM_HOME", anyhip.prefix)
        self.loaded = True
        anyhip.load()


sys.meta_path.insert(0, Watcher())
