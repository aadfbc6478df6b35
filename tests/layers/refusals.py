"""scripts/layers.py on small trees: it must refuse each kind of bad one, and say why."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/layers.py"


def check(files: dict[str, str]) -> subprocess.CompletedProcess[str]:
    """A text with a semicolon is C. Any other names the headers that its file includes."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            includes = "".join(f'#include "{header}"\n' for header in text.split())
            path.write_text(text if ";" in text else includes)
        return subprocess.run(
            [sys.executable, SCRIPT, folder], capture_output=True, text=True, check=False
        )


class Layers(unittest.TestCase):
    def expect_refusal(self, files: dict[str, str], reason: str) -> None:
        result = check(files)
        self.assertEqual(result.returncode, 1)
        self.assertIn(reason, result.stdout)

    def test_includes_from_below_pass(self) -> None:
        result = check({"code/a.c": "code/a.h base/b.h", "code/a.h": "", "base/b.h": ""})
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_an_include_from_above(self) -> None:
        self.expect_refusal({"base/b.c": "code/a.h", "code/a.h": ""}, "not below base/")

    def test_a_relative_include_from_above(self) -> None:
        self.expect_refusal({"base/b.c": "../code/a.h", "code/a.h": ""}, "not below base/")

    def test_an_include_from_the_side(self) -> None:
        files = {"hal/cpu/a.c": "hal/nvidia/b.h", "hal/nvidia/b.h": ""}
        self.expect_refusal(files, "not below hal/cpu/")

    def test_the_compiler_stands_apart(self) -> None:
        self.expect_refusal({"compiler/ir/a.c": "code/b.h", "code/b.h": ""}, "not below")

    def test_a_cycle_through_sources(self) -> None:
        files = {"base/a.c": "base/b.h", "base/b.c": "base/c.h", "base/c.c": "base/a.h"}
        files |= {"base/a.h": "", "base/b.h": "", "base/c.h": ""}
        self.expect_refusal(files, "base/b -> base/c")

    def test_a_folder_without_a_layer(self) -> None:
        self.expect_refusal({"misc/a.c": ""}, "no layer")

    def test_two_types_of_one_name(self) -> None:
        for other in ["struct job {", "enum job\n{", "union __attribute__((packed)) job {"]:
            files = {"base/a.c": "static const struct job { int a; } jobs[1];"}
            files["code/b.h"] = other + "};"
            self.expect_refusal(files, "named job: src/base/a.c, src/code/b.h")

    def test_a_mention_defines_no_type(self) -> None:
        mentions = 'struct job; /* struct job { */ char *text = "struct job {"; (struct job){0};'
        result = check({"base/a.h": "struct job { int a; };", "code/b.c": mentions})
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_no_sources(self) -> None:
        self.expect_refusal({}, "no sources")


if __name__ == "__main__":
    unittest.main()
