"""Builds the benchmark's programs for each contestant, and runs them."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from processors import Isa

BENCH = Path(__file__).resolve().parent
GROUPS = ("yardstick", "varied", "matrix", "libraries")
# Its kernel needs matrix instructions, which OpenCL lacks.
MATRIX_GROUP = "matrix"
LIBRARY_GROUP = "libraries"
LIBRARIES = ("blas", "fft", "sparse", "solver")


class BenchError(Exception):
    """A contestant could not be installed, built or run."""


@dataclass(frozen=True)
class Timing:
    """One kernel's milliseconds in one run."""

    best: float
    median: float
    first: float
    right: bool


@dataclass
class Run:
    """What one process printed."""

    startup: float = 0.0
    status: int = 0
    peak_kilobytes: int = 0
    kernels: dict[str, Timing] = field(default_factory=dict)

    def time_to_be_ready(self) -> float:
        """Start-up, plus what each first launch took beyond a usual one."""
        return self.startup + sum(max(t.first - t.median, 0.0) for t in self.kernels.values())


@dataclass(frozen=True)
class Program:
    """An executable with the settings under which it competes."""

    path: Path
    settings: dict[str, str]
    launcher: tuple[str, ...] = ()

    def run(self, arguments: list[str], settings: dict[str, str] | None = None) -> Run:
        with subprocess.Popen(
            [*self.launcher, str(self.path), *arguments],
            env=os.environ | self.settings | (settings or {}),
            cwd=BENCH,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            lines = process.stdout.read().splitlines() if process.stdout else []
            _, ending, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode not in (0, 1):
            raise BenchError(f"{self.path} ended with status {process.returncode}")
        run = Run(status=process.returncode, peak_kilobytes=usage.ru_maxrss)
        for name, *columns in (line.split("\t") for line in lines):
            if name == "startup":
                run.startup = float(columns[0])
            else:
                best, verdict, median, first = columns
                run.kernels[name] = Timing(
                    float(best), float(median), float(first), verdict == "ok"
                )
        if not run.kernels:
            raise BenchError(f"{self.path} ended with status {run.status} and no result")
        return run


def source_of(group: str) -> Path:
    return BENCH / group / f"{group}.cpp"


def kernels_of(group: str) -> list[str]:
    """The names in the table that ends the group's source."""
    return re.findall(r'\{"(\w+)", run_\w+\}', source_of(group).read_text())


def call(*command: str | Path) -> None:
    try:
        subprocess.run(command, stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise BenchError(f"this failed: {shlex.join(map(str, command))}") from error


def install_intel(prefix: Path) -> None:
    """Installs Intel's runtime from conda-forge, or else from Intel's wheels."""
    print(f"Installing Intel's OpenCL CPU runtime in {prefix}", file=sys.stderr)
    if shutil.which("micromamba"):
        packages = ["intel-opencl-rt", "ocl-icd", "opencl-headers"]
        call("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *packages)
    else:
        call(sys.executable, "-m", "venv", prefix)
        # The first needs the second, and does not say so.
        call(prefix / "bin/pip", "install", "-q", "intel-opencl-rt", "intel-cmplr-lib-rt")


def find_intel(prefix: Path) -> Path:
    """The runtime's library, installed first if the prefix does not exist."""
    if not prefix.exists():
        install_intel(prefix)
    for library in sorted(prefix.glob("lib/**/libintelocl.so")):
        return library
    raise BenchError(f"{prefix} holds no libintelocl.so; remove it to have it installed")


@dataclass(frozen=True)
class Builder:
    """Builds programs under `build`/bench, and again only when an input is newer."""

    build: Path
    intel_prefix: Path
    isa: Isa | None = None

    def compile(self, name: str, command: list[str | Path], inputs: list[Path]) -> Path:
        output = self.build / "bench" / name
        sources = [path for path in BENCH.rglob("*") if path.suffix in (".c", ".cpp", ".h")]
        newest = max(path.stat().st_mtime for path in sources + inputs)
        if not output.exists() or output.stat().st_mtime < newest:
            print(f"Building {name}", file=sys.stderr)
            output.parent.mkdir(parents=True, exist_ok=True)
            call(*command, "-O3", f"-I{BENCH}", "-o", output)
        return output

    def anyhip(self, group: str) -> list[Program]:
        hipcc = self.build / "bin/hipcc"
        if not hipcc.exists():
            raise BenchError(f"{hipcc} is missing; run make first")
        inputs = [hipcc, *(self.build / "include/hip").rglob("*.*")]
        flags = ["--offload-arch=gfx1100"] if group == MATRIX_GROUP else []
        flags += [f"-lhip{name}" for name in LIBRARIES if group == LIBRARY_GROUP]
        path = self.compile(f"{group}-anyhip", [hipcc, source_of(group), *flags], inputs)
        return [Program(path, {"ANYHIP_ISA": self.isa.anyhip} if self.isa else {})]

    def intel(self, group: str) -> list[Program]:
        if group in (MATRIX_GROUP, LIBRARY_GROUP):
            return []
        library = find_intel(self.intel_prefix)
        lib = self.intel_prefix / "lib"
        command: list[str | Path] = ["clang++-22", "-DBENCH_OPENCL", source_of(group)]
        command += [f"-I{self.intel_prefix}/include", f"-L{lib}", f"-Wl,-rpath-link,{lib}"]
        command += ["-lOpenCL"]
        path = self.compile(f"{group}-opencl", command, [])
        # Each of the two common loaders reads one of these variables.
        settings = {"OCL_ICD_VENDORS": str(library), "OCL_ICD_FILENAMES": str(library)}
        settings["LD_LIBRARY_PATH"] = str(lib)
        if self.isa:
            settings["CL_CONFIG_CPU_TARGET_ARCH"] = self.isa.intel
        options = ("-I.", "-I. -DWIDE_INDEX")
        return [Program(path, settings | {"BENCH_CL_OPTIONS": choice}) for choice in options]

    def openmp(self, group: str) -> list[Program]:
        by_hand = BENCH / group / "by_hand.c"
        if not by_hand.exists():
            return []
        arch = self.isa.clang if self.isa else "native"
        flags = [f"-march={arch}", "-fno-math-errno", "-fveclib=libmvec", "-fopenmp"]
        kernels = self.compile(f"{group}-{arch}.o", ["clang-22", "-c", *flags, by_hand], [])
        command: list[str | Path] = ["clang++-22", "-DBENCH_OPENMP", source_of(group), kernels]
        return [Program(self.compile(f"{group}-{arch}", [*command, "-fopenmp", "-lmvec"], []), {})]

    def openblas(self, group: str) -> list[Program]:
        if group != MATRIX_GROUP:
            return []
        command: list[str | Path] = ["clang++-22", "-DBENCH_OPENMP", "-DBENCH_OPENBLAS"]
        command += [source_of(group), "-l:libopenblas.so.0"]
        settings = {"OPENBLAS_CORETYPE": self.isa.openblas} if self.isa else {}
        return [Program(self.compile(f"{group}-openblas", command, []), settings)]

    def direct(self, group: str) -> list[Program]:
        if group != LIBRARY_GROUP:
            return []
        command: list[str | Path] = ["clang++-22", "-DBENCH_OPENMP", "-fopenmp", source_of(group)]
        command += [f"-I{self.build}/tools/pocketfft", "-l:libopenblas.so.0", "-ltbb"]
        return [Program(self.compile(f"{group}-direct", command, []), {})]

    def nvcc(self, group: str) -> list[Program]:
        command: list[str | Path] = ["nvcc", "-std=c++17", "-arch=native", "-x", "cu"]
        command += [f"-I{BENCH}/cuda", source_of(group)]
        command += [f"-lcu{name}" for name in LIBRARIES if group == LIBRARY_GROUP]
        return [Program(self.compile(f"{group}-nvcc", command, []), {})]
