"""`barebean run` behaves like `java`."""

import os
import pty
import signal
import subprocess
import termios
import time
from pathlib import Path

import pytest

from harness import BAREBEAN, barebean, compile_java, java


@pytest.mark.parametrize("options, arguments", [
    ([], ["print", "", "two words", "-ea", "--board", "é€😀", "a,b'\"$(x)\\", "Other.java"]),
    (["-Da=1", "-Db=x=y, z", "-Dc", "-Dé=ü", "-Da=2"], ["property", "a", "b", "c", "é", "unset"]),
    ([], ["streams", "0"]),
    ([], ["streams", "200"]),
    ([], ["throw"]),
    ([], ["assert"]),
    (["-ea"], ["assert"]),
    (["-ea", "-da"], ["assert"]),
    (["-Xint"], ["print", "a"]),
    (["-Xcomp", "-Xint"], ["print", "a"]),
])
def test_same_as_java(tool, options, arguments):
    command = [*options, "-cp", tool, "Tool", *arguments]
    ours, theirs = barebean("run", *command), java(*command)
    assert (ours.status, ours.stdout, ours.stderr) == (theirs.status, theirs.stdout, theirs.stderr)


def test_every_byte_passes_through_stdin_and_stdout(tool):
    data = bytes(range(256)) * 8
    result = barebean("run", "-cp", tool, "Tool", "cat", stdin=data).check()
    assert result.stdout.encode(errors="surrogateescape") == data


def test_heap_limit(tool):
    assert [barebean("run", limit, "-cp", tool, "Tool", "allocate", "100000").check().stdout
            for limit in ("-Xmx64k", "-Xmx1M", "-Xmx8g")] == ["false\n", "true\n", "true\n"]


def test_stack_limit(tool):
    small, large = (int(barebean("run", limit, "-cp", tool, "Tool", "depth").check().stdout)
                    for limit in ("-Xss4k", "-Xss40k"))
    assert 0 < 5 * small < large


def test_verbose_logs(tool):
    result = barebean("run", "-verbose:class", "-verbose:gc", "-cp", tool, "Tool", "allocate", "1").check()
    log = result.stdout + result.stderr
    assert "Tool" in log and "gc" in log.lower()


def test_counts_repeat_exactly(tool):
    first, second = (barebean("run", "--count", "-cp", tool, "Tool", "time").check().stdout for _ in range(2))
    assert first == second and int(first) > 0


def test_timeout(tool):
    result = barebean("run", "--timeout", "0.5", "-cp", tool, "Tool", "spin")
    assert (result.status, result.stderr) == (124, "barebean: timed out after 0.5 s\n")


def children_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def is_gone(pid):
    status = Path(f"/proc/{pid}/stat")
    return not status.exists() or status.read_text().rpartition(")")[2].split()[0] == "Z"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ending_the_command_leaves_nothing_behind(tool, tmp_path, ending):
    master, terminal = pty.openpty()
    settings = termios.tcgetattr(terminal)
    with subprocess.Popen([BAREBEAN, "run", "--timeout", "120", "-cp", tool, "Tool", "spin"], stdin=terminal,
                          stdout=subprocess.PIPE, env={**os.environ, "TMPDIR": str(tmp_path)},
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        assert process.stdout.readline() == b"spinning\n"
        children = children_of(process)
        assert children and list(tmp_path.iterdir())
        process.send_signal(ending)
        assert process.wait() in (-ending, 128 + ending)
    deadline = time.monotonic() + 60
    while not all(map(is_gone, children)) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert all(map(is_gone, children)) and not list(tmp_path.iterdir())
    assert termios.tcgetattr(terminal) == settings
    os.close(master)
    os.close(terminal)


def assert_one_message(result, *parts):
    assert result.status != 0 and result.stdout == "" and result.stderr.count("\n") == 1, repr(result)
    assert all(part in result.stderr for part in parts), repr(result)


def test_missing_class(tool):
    assert_one_message(barebean("run", "-cp", tool, "Absent"), "main class Absent", str(tool))
    assert_one_message(barebean("run", "Tool.class", cwd=tool), "without .class")
    assert_one_message(barebean("run", __file__), "must end in .java or .jar")


@pytest.mark.parametrize("options", [[], ["--sealed"], ["--board", "lm3s6965evb"]])
def test_missing_main(options):
    classes = compile_java({"Idle.java": "class Idle {}"})
    result = barebean("run", *options, "-cp", classes, "Idle")
    assert result.status == 1 and "main" in result.stderr.lower() and "Idle" in result.stderr, repr(result)


@pytest.mark.parametrize("program, package", [("Tool", "qemu-system-arm"), ("Tool.java", "default-jdk-headless")])
def test_missing_tool(tool, tmp_path, program, package):
    result = barebean("run", "-cp", tool, program, cwd=Path(__file__).parent, env={"PATH": str(tmp_path)})
    assert_one_message(result, package)


@pytest.mark.parametrize("options", [[], ["--sealed"], ["--board", "lm3s6965evb"]])
def test_malformed_main_class(tool, tmp_path, options):
    (tmp_path / "Tool.class").write_bytes((tool / "Tool.class").read_bytes()[:-9])
    result = barebean("run", *options, "-cp", tmp_path, "Tool")
    assert result.status == 1 and "ClassFormatError" in result.stderr, repr(result)
