"""The checksum of the stored formats, as docs/formats.md gives it."""

import re
import struct

from harness.command import ROOT


def checksum(seed, data):
    """Runs the page's own sample."""
    sample = re.search(r"```python\n(def checksum.*?)```", (ROOT / "docs" / "formats.md").read_text(), re.DOTALL)
    scope = {}
    exec(sample[1], scope)
    return scope["checksum"](seed, struct.unpack(f"<{len(data) // 4}I", data))
