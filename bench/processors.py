"""How each contestant is held to an instruction set that is narrower than the processor's best."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Isa:
    """Its name for each contestant."""

    anyhip: str
    clang: str
    intel: str
    openblas: str


ISAS = {"avx2": Isa(anyhip="avx2", clang="x86-64-v3", intel="core-avx2", openblas="Haswell")}
