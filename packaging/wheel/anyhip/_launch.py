"""The commands in the environment's bin/, each of which becomes the program of its name."""

import os
import signal
import sys

import anyhip


def main() -> None:
    folder, name = os.path.split(os.path.abspath(sys.argv[0]))
    own_folder = os.path.join(anyhip.prefix, "bin")
    arguments = sys.argv[1:]
    if name.startswith("clang-scan-deps"):
        # The scanner looks for the headers from the folder of the compiler that it is told of.
        arguments = [
            os.path.join(own_folder, os.path.basename(word))
            if os.path.dirname(word) == folder
            else word
            for word in arguments
        ]
    # Python ignores these, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    program = os.path.join(own_folder, name)
    try:
        os.execv(program, [program, *arguments])
    except OSError as error:
        if name == "hipify-perl" and os.path.exists(program):
            sys.exit("hipify-perl: error: Perl is missing; `anyhip info` says how to install it")
        sys.exit(f"{name}: error: cannot run {program}: {error.strerror}")
