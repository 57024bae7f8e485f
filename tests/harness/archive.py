"""The stored formats, as docs/formats.md gives them."""

import hashlib
import re
import struct
import zlib

from harness.command import ROOT


def checksum(seed, data):
    """Runs the page's own sample."""
    sample = re.search(r"```python\n(def checksum.*?)```", (ROOT / "docs" / "formats.md").read_text(), re.DOTALL)
    scope = {}
    exec(sample[1], scope)
    return scope["checksum"](seed, struct.unpack(f"<{len(data) // 4}I", data))


def for_other_firmware(archive):
    """The archive, as if an earlier build of its firmware had been named in it."""
    index = struct.unpack_from("<I", archive, 24)[0]
    fields = archive[12:20] + struct.pack("<I", 0x01D0F1A5) + archive[24:index]
    return archive[:8] + struct.pack("<I", checksum(0, fields)) + fields + archive[index:]


def originals(archive):
    """The archive that ends the file of a linked application."""
    stored = archive[sum(struct.unpack_from("<2I", archive, 12)):]
    plain = zlib.decompress(stored)
    assert b"/originals\0\0" + struct.pack("<2I", len(stored), len(plain)) + hashlib.sha256(stored).digest() in archive
    return plain


def resources(archive):
    """The contents of an archive's resources, by name, without the command's own but for the tables of regions."""
    index, count = struct.unpack_from("<2I", archive, 24)
    found = {}
    for offset in struct.unpack_from(f"<{count}I", archive, index):
        size, name_length, kind = struct.unpack_from("<I2H", archive, offset + 8)
        name, start = archive[offset + 16:offset + 16 + name_length], offset + 16 + name_length + -name_length % 4
        if kind == 2 and name not in (b"/", b"/omitted", b"/options", b"/originals"):
            found[name.decode()] = archive[start:start + size]
    return found
