"""The archive's bytes, read as docs/formats.md describes them, and what the firmware makes of damage."""

import random
import struct

import pytest

from harness import barebean, make_jar, run
from harness.archive import checksum
from harness.wired import open_firmware


def padded(length):
    return length + -length % 4


def read_entry(data, index, offset):
    key_sum, contents_sum, size, name_length, kind = struct.unpack_from("<3I2H", data, offset)
    start = offset + 16 + padded(name_length)
    assert key_sum == checksum(index, data[offset + 4:start])
    assert contents_sum == checksum(0, data[start:start + padded(size)])
    return kind, data[offset + 16:offset + 16 + name_length], data[start:start + size]


@pytest.fixture
def archive(tool, tmp_path):
    jars = [make_jar(tmp_path / f"{text}.jar", {"note.txt": text}) for text in ("z", "y")]
    barebean("build", "-o", tmp_path / "a.bba", "-ea", "-Xmx1m", "-Xss8k", "-XX:MaxMetaspaceSize=50000",
             "-Dkey=😀", "-cp", ":".join(map(str, [tool, *jars])), "Tool", "resource", "note.txt").check()
    return tmp_path / "a.bba"


def test_bytes_are_as_documented(archive, tool):
    data = archive.read_bytes()
    magic, version, total, size, signature, _, index, count, *launch = struct.unpack_from("<4s7I2H2I2H", data)
    assert (magic, version, size, signature, launch) == (b"BBAR", 1, len(data), 0, [1, 49, 1 << 20, 8 << 10, 2, 1])
    assert total == checksum(0, data[12:index])
    offsets = struct.unpack_from("<6I", data, 48)
    assert [data[start:end] for start, end in zip(offsets, offsets[1:])] == [
        b"Tool", b"resource", b"note.txt", b"key", "\ud83d\ude00".encode(errors="surrogatepass")]
    entries = [read_entry(data, *each) for each in enumerate(struct.unpack_from(f"<{count}I", data, index))]
    assert entries == [(0, b"Tool", (tool / "Tool.class").read_bytes()), (2, b"/", b""), (2, b"note.txt", b"z"),
                       (2, b"note.txt", b"y")]


def test_a_newer_version_is_refused(archive):
    data = archive.read_bytes()
    archive.write_bytes(data[:4] + struct.pack("<I", 3) + data[8:])
    result = run(open_firmware("host"), archive)
    assert result.status == 1 and "newer" in result.stderr


def test_damage_never_changes_what_runs(archive):
    data = archive.read_bytes()
    generator = random.Random(1)
    refused = 0
    for offset in [*range(0, 140, 5), *range(len(data) - 60, len(data), 4), *generator.sample(range(len(data)), 8)]:
        archive.write_bytes(data[:offset] + bytes([data[offset] ^ 1 << generator.randrange(8)]) + data[offset + 1:])
        result = run(open_firmware("host-checked"), archive)
        assert (result.status, result.stdout) in [(0, "z"), (1, "")] and "Sanitizer" not in result.stderr, offset
        refused += result.status
    assert refused > 40
