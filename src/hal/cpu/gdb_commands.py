"""gdb commands for the GPU threads of the block in which the program has stopped.

Each GPU thread is a fiber of block.c. To look at a suspended one, the registers
are set as if it were being resumed, for as long as a command runs.
"""

from __future__ import annotations

import itertools
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager

import gdb

# In the order of enum meeting.
STATES = (
    "not started",
    "waiting in its warp",
    "waiting in a loop",
    "at a barrier",
    "at a __syncwarp",
    "at a vote",
    "at a shuffle",
    "at a matrix product",
    "returned",
)
STATES_WITHOUT_STACK = (STATES[0], STATES[-1])
CURRENT_THREAD = "*(unsigned long *) &anyhip_current_thread"


def evaluate(expression: str) -> int:
    return int(gdb.parse_and_eval(expression))


def read(layout: str, address: int) -> tuple[int, ...]:
    memory = gdb.selected_inferior().read_memory(address, struct.calcsize(layout))
    return struct.unpack(layout, bytes(memory))


def is_device_frame(frame: gdb.Frame) -> bool:
    """Only a kernel's compile units have a threadIdx."""
    try:
        return gdb.lookup_symbol("threadIdx", frame.block().static_block)[0] is not None and bool(
            gdb.solib_name(frame.pc())
        )
    except RuntimeError:
        return False


def innermost_device_frame() -> gdb.Frame:
    frame: gdb.Frame | None = gdb.newest_frame() if gdb.selected_thread() else None
    while frame is not None and not is_device_frame(frame):
        frame = frame.older()
    if frame is None:
        raise gdb.GdbError("This thread is not in a kernel that was built with -g.")
    return frame


def set_registers(values: dict[str, int]) -> None:
    for name, value in values.items():
        gdb.newest_frame().select()
        gdb.parse_and_eval(f"${name} = {value}")


class Block:
    """The block that gdb's selected thread is running. GPU threads are numbered x first."""

    def __init__(self) -> None:
        block = innermost_device_frame().block()
        self.index, self.size, own = (
            self._triple(name, block) for name in ("blockIdx", "blockDim", "threadIdx")
        )
        layout = evaluate("(unsigned long) &anyhip_debug_lane_layout")
        self._lane_bytes, self._fiber_offset, self._state_offset, self._resume = read("4Q", layout)
        self.current = self.number_of(own)
        self._lanes = evaluate(CURRENT_THREAD) - self.current * self._lane_bytes

    @staticmethod
    def _triple(name: str, block: gdb.Block) -> tuple[int, ...]:
        symbol = gdb.lookup_symbol(name, block.static_block)[0]
        assert symbol is not None
        value = symbol.value(gdb.newest_frame())
        return tuple(int(value[axis]) for axis in "xyz")

    def number_of(self, index: tuple[int, ...]) -> int:
        return index[0] + self.size[0] * (index[1] + self.size[1] * index[2])

    def indices(self) -> list[tuple[int, ...]]:
        return [index[::-1] for index in itertools.product(*map(range, self.size[::-1]))]

    def _lane(self, number: int) -> int:
        return self._lanes + number * self._lane_bytes

    def state(self, number: int) -> str:
        if number == self.current:
            return "running"
        return STATES[read("I", self._lane(number) + self._state_offset)[0]]

    @contextmanager
    def looking_at(self, number: int) -> Iterator[gdb.Frame]:
        """Selects the innermost device frame of a thread that has a stack."""
        level = gdb.selected_frame().level()
        newest = gdb.newest_frame()
        real = {name: int(newest.read_register(name)) for name in ("pc", "sp")}
        fiber = read("Q", self._lane(number) + self._fiber_offset)[0]
        try:
            if number != self.current:
                set_registers({"pc": self._resume, "sp": fiber})
                evaluate(f"{CURRENT_THREAD} = {self._lane(number)}")
            frame = innermost_device_frame()
            frame.select()
            yield frame
        finally:
            if number != self.current:
                evaluate(f"{CURRENT_THREAD} = {self._lane(self.current)}")
                set_registers(real)
            gdb.execute(f"select-frame level {level}")

    def describe(self, number: int) -> str:
        state = self.state(number)
        if state in STATES_WITHOUT_STACK:
            return state
        with self.looking_at(number) as frame:
            place = frame.find_sal()
            return f"{state} in {frame.name()} at {place.symtab.filename}:{place.line}"


class Hip(gdb.Command):
    """Commands for the GPU threads of the current block."""

    def __init__(self) -> None:
        super().__init__("hip", gdb.COMMAND_STACK, prefix=True)


class ListThreads(gdb.Command):
    """List the GPU threads of the current block, with where each one stands.
    Usage: hip threads"""

    def __init__(self) -> None:
        super().__init__("hip threads", gdb.COMMAND_STACK)

    def invoke(self, argument: str, from_tty: bool) -> None:
        block = Block()
        print(f"Block {block.index} has {len(block.indices())} threads:")
        by_place = itertools.groupby(block.indices(), lambda i: block.describe(block.number_of(i)))
        for place, group in by_place:
            first, *others = group
            threads = f"{first} to {others[-1]}" if others else f"{first}"
            mark = "*" if block.number_of(first) == block.current else " "
            print(f"{mark} {threads:<26} {place}")


class InThread(gdb.Command):
    """Run a command as another GPU thread of the current block would see it.
    Usage: hip thread X[,Y[,Z]] [COMMAND]
    COMMAND is backtrace unless given, and must not resume the program."""

    RESUMING = re.compile(
        r"(c|cont|continue|fg|s|step|si|stepi|n|next|ni|nexti|fin|finish|u|until|advance|j|jump"
        r"|r|run|start|starti|signal|return)\b"
    )

    def __init__(self) -> None:
        super().__init__("hip thread", gdb.COMMAND_STACK)

    def invoke(self, argument: str, from_tty: bool) -> None:
        words = re.fullmatch(r"(\d+)(?:, *(\d+))?(?:, *(\d+))?(?:\s+(.*))?", argument.strip())
        if not words:
            raise gdb.GdbError("Usage: hip thread X[,Y[,Z]] [COMMAND]")
        index = tuple(int(word or 0) for word in words.groups()[:3])
        command = words[4] or "backtrace"
        if self.RESUMING.match(command):
            raise gdb.GdbError("Only the running thread can go on. Try a conditional breakpoint.")
        block = Block()
        if index not in block.indices():
            raise gdb.GdbError(f"There is no thread {index} in a block of {block.size}.")
        state = block.state(block.number_of(index))
        if state in STATES_WITHOUT_STACK:
            raise gdb.GdbError(f"Thread {index} has {state}.")
        with block.looking_at(block.number_of(index)):
            gdb.execute(command)


class HoldThread(gdb.Command):
    """Keep other GPU threads, which run while this one is at a barrier, from stopping a step.
    The stepping commands call this by themselves."""

    STEPPING = ("step", "next", "finish", "until", "advance")

    def __init__(self) -> None:
        super().__init__("hip hold", gdb.COMMAND_RUNNING)
        self._conditions: dict[gdb.Breakpoint, str | None] = {}
        gdb.events.stop.connect(self._release)
        gdb.events.exited.connect(self._release)
        gdb.events.before_prompt.connect(self._release)
        for command in self.STEPPING:
            gdb.execute(f"define hook-{command}\nhip hold\nend")

    def invoke(self, argument: str, from_tty: bool) -> None:
        self._release()
        if not gdb.selected_thread() or not is_device_frame(gdb.selected_frame()):
            return
        same_thread = f"{CURRENT_THREAD} == {evaluate(CURRENT_THREAD)}"
        for point in gdb.breakpoints():
            if point.type == gdb.BP_BREAKPOINT and not point.pending:
                own = self._conditions[point] = point.condition
                point.condition = f"{same_thread} && ({own})" if own else same_thread

    def _release(self, event: object = None) -> None:
        while self._conditions:
            point, condition = self._conditions.popitem()
            if point.is_valid():
                point.condition = condition


Hip()
HoldThread()
ListThreads()
InThread()
