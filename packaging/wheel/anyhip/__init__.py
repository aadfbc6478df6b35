"""AMD's HIP without the AMD GPU. This package's folder is laid out like a ROCm installation."""

import os

prefix = os.path.dirname(os.path.abspath(__file__))


def load() -> None:
    """Loads the libraries, so that code which asks for them by ROCm's names gets them.

    Importing hip-python, CuPy or PyHIP does this by itself.
    """
    import ctypes

    folder = os.path.join(prefix, "lib")
    for name in sorted(os.listdir(folder)):
        stem, versioned, _ = name.partition(".so.")
        if versioned:
            # The first is then known by its soname, and the second loads it by its file name.
            ctypes.CDLL(os.path.join(folder, stem + ".so"))
            ctypes.CDLL(os.path.join(folder, name))
