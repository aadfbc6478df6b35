#!/usr/bin/env python3
"""Lists, by reason, the tests in CTest's JUnit report that were skipped, wholly or in part."""

import re
import sys
import textwrap
from xml.etree import ElementTree

# A whole test prints "skipped: REASON", and one of its cases "skipped CASE: REASON".
NOTICE = re.compile(r"^skipped(?: (\w+))?: (.*)$", re.MULTILINE)


def main() -> int:
    tests = list(ElementTree.parse(sys.argv[1]).iter("testcase"))
    names: dict[str, list[str]] = {}
    for test in tests:
        notices = NOTICE.findall(test.findtext("system-out", ""))
        if not notices and test.get("status") in ("notrun", "disabled"):
            notices = [("", "no reason was given")]
        for case, reason in notices:
            names.setdefault(reason, []).append(test.attrib["name"] + (f":{case}" if case else ""))
    for reason, skipped in sorted(names.items()):
        print(f"skipped: {reason} ({len(skipped)})")
        lines = textwrap.fill(" ".join(skipped), 96, break_long_words=False, break_on_hyphens=False)
        print(textwrap.indent(lines, "    "))
    print(f"{sum(test.get('status') == 'run' for test in tests)} of {len(tests)} tests passed")
    return 0 if tests else 1


if __name__ == "__main__":
    sys.exit(main())
