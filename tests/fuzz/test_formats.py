"""Coverage-guided fuzzing of the archive reader, the upload receiver, the store and the scenario parser."""

import random
import re
import struct

import pytest

from harness import BUILD, ROOT, barebean, compile_java, make_jar, run
from harness.wired import EOT, block, data_blocks, header_block

SOAK_SECONDS = 15 * 60


def archive_seeds(folder):
    classes = compile_java(ROOT / "examples" / "hello" / "Hello.java")
    jars = [make_jar(folder.parent / f"{name}.jar", {"é/a.txt": name, name: ""}) for name in "xy"]
    barebean("build", "--board", "host", "-o", folder / "a.bba", "-Dkey=€",
             "-cp", ":".join(map(str, [classes, *jars])), "Hello", "argument").check()
    barebean("build", "--board", "host", "--linked", "-o", folder / "linked.bba", "-cp", classes, "Hello").check()


def receiver_seeds(folder):
    """receiver.c explains the events."""
    def event(flags, cut, data):
        return struct.pack("<2BH", flags, cut, len(data)) + data

    archive_seeds(folder)
    archive = (folder / "a.bba").read_bytes()
    blocks = [header_block(len(archive)), *data_blocks(archive, 128), EOT, block(0, b"", 128)]
    linked = bytearray((folder / "linked.bba").read_bytes())
    struct.pack_into("<I", linked, 20, 1)
    (folder / "a.bba").write_bytes(event(1, 0, b"".join(blocks)))
    empty = struct.pack("<4s10I2H2I4s", b"BBAR", 1, 0, 60, 0, 0, 60, 0, 0, 0, 0, 0, 0, 56, 60, b"Main")
    generator = random.Random(1)
    for index in range(20):
        events = [event(2 | generator.randrange(16) << 2, generator.choice([0, generator.randrange(30)]),
                        generator.choice([empty, empty, archive, linked])) for _ in range(5)]
        (folder / f"events{index}").write_bytes(b"".join(events))


def store_seeds(folder):
    """store.c explains the steps."""
    generator = random.Random(1)
    for index in range(10):
        steps = [[generator.randrange(40), generator.choice([generator.randrange(30), 0xF0]), generator.randrange(256),
                  generator.choice([0, generator.randrange(40)])] for _ in range(60)]
        (folder / f"steps{index}").write_bytes(bytes([index % 2 * 0x40, *sum(steps, [])]))
    page = (bytes(16) + b"\1\0\2\0a\0\0\0xy\0\0...." * 3).ljust(256, b"\xff")
    (folder / "pages").write_bytes(b"\x87" + page * 3 + b"\0\1\2\0")


def scenario_seeds(folder):
    for index, path in enumerate([*(ROOT / "examples").rglob("*.scenario"), *(ROOT / "tests").rglob("*.scenario")]):
        (folder / f"file{index}").write_bytes(path.read_bytes())
    for index, sample in enumerate(re.findall(r"`([a-z][^`\n]*)`", (ROOT / "docs" / "testing.md").read_text())):
        (folder / f"page{index}").write_text(sample)


@pytest.mark.parametrize("at_length", [False, pytest.param(True, marks=pytest.mark.soak)], ids=["quick", "soak"])
@pytest.mark.parametrize("target, write_seeds, runs", [
    ("archive", archive_seeds, 30000), ("receiver", receiver_seeds, 2000), ("store", store_seeds, 500),
    ("scenario", scenario_seeds, 30000),
], ids=["archive", "receiver", "store", "scenario"])
def test_fuzzing_finds_nothing(tmp_path, target, write_seeds, runs, at_length):
    limit = f"-max_total_time={SOAK_SECONDS}" if at_length else f"-runs={runs}"
    corpus = tmp_path / "corpus"
    corpus.mkdir()
    write_seeds(corpus)
    result = run(BUILD / "fuzz" / target, "-seed=1", limit, "-max_len=2048", "-timeout=60", corpus, cwd=tmp_path,
                 timeout=2 * SOAK_SECONDS).check()
    print(result.stderr.splitlines()[-1])
    assert int(re.findall(r"DONE +cov: (\d+)", result.stderr)[0]) > 100
