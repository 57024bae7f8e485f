"""The command's outputs when they are links, pipes or too large, and its temporary files in awkward places."""

import os
import resource
import stat
import subprocess

import pytest

from harness import BAREBEAN, barebean, run


def build(tool, output):
    return ["build", "--board", "host", "-o", output, "-cp", tool, "Tool"]


def with_full_disk(*arguments):
    """No file can grow past 100 bytes."""
    return subprocess.run([BAREBEAN, *arguments], capture_output=True, text=True, timeout=60,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))


@pytest.mark.parametrize("old", [b"old", None])
def test_links_survive_a_full_disk(tool, tmp_path, old):
    (tmp_path / "releases").mkdir()
    link, middle, target = tmp_path / "a.bba", tmp_path / "releases" / "latest", tmp_path / "releases" / "1"
    link.symlink_to("releases/latest")
    middle.symlink_to("1")
    if old:
        target.write_bytes(old)
        target.chmod(0o640)
    before = sorted(tmp_path.rglob("*"))
    result = with_full_disk(*build(tool, link))
    assert (result.returncode, result.stderr) == (1, f"barebean: cannot write {link}: File too large\n")
    assert sorted(tmp_path.rglob("*")) == before and (not old or target.read_bytes() == old)

    barebean(*build(tool, link)).check()
    assert link.is_symlink() and middle.is_symlink() and target.read_bytes().startswith(b"BBAR")
    assert not old or stat.S_IMODE(target.stat().st_mode) == 0o640


def test_a_loop_of_links_and_a_full_device(tool, tmp_path):
    for name, target, cause in [("a.bba", "a.bba", "Too many levels"), ("b.bba", "/dev/full", "No space left")]:
        (tmp_path / name).symlink_to(target)
        result = barebean(*build(tool, tmp_path / name))
        assert result.status == 1 and cause in result.stderr and os.readlink(tmp_path / name) == target


def test_pipes_and_standard_output(tool, tmp_path):
    barebean(*build(tool, tmp_path / "plain.bba")).check()
    archive = (tmp_path / "plain.bba").read_bytes()
    os.mkfifo(tmp_path / "pipe.bba")
    with open(os.open(tmp_path / "pipe.bba", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        barebean(*build(tool, tmp_path / "pipe.bba")).check()
        assert pipe.read() == archive

    (tmp_path / "out.bba").symlink_to("/dev/stdout")
    command = [BAREBEAN, *build(tool, tmp_path / "out.bba")]
    assert subprocess.run(command, capture_output=True, timeout=60).stdout == archive
    with open(tmp_path / "log", "wb", buffering=0) as log:
        log.write(b"before")
        subprocess.run(command, stdout=log, timeout=60, check=True)
        log.write(b"after")
    assert (tmp_path / "log").read_bytes() == b"before" + archive + b"after"


@pytest.mark.parametrize("relative", [False, True])
def test_awkward_temporary_and_working_folders(tmp_path, relative):
    name = os.fsdecode(b"@-a %d%s 100%, b=c:d;'e' \"f\" $g\\h*\n\xc3\xa9")
    folder = tmp_path / name
    (folder / name).mkdir(parents=True)
    (folder / "Main.java").write_text("""
        class Main {
            static native int answer();
            public static void main(String[] a) { System.out.println(a.length > 0 ? answer() : Other.ONE[0]); }
        }""")
    (folder / "Other.java").write_text("class Other { static int[] ONE = {1}; }")
    (folder / name / "%,.c").write_text("int32_t native_Main_answer(void) { return 42; }")
    settings = {"cwd": folder, "env": {"TMPDIR": name if relative else str(folder / name)}}
    if relative:
        result = barebean("run", "--native", f"{name}/%,.c", "Main.java", "a", **settings)
        assert result.check().stdout == "42\n"
    else:
        result = barebean("run", "--trace-pins", "%d,.vcd", folder / "Main.java", **settings)
        assert result.check().stdout == "1\n" and "$enddefinitions" in (folder / "%d,.vcd").read_text()
    assert run("ls", "-A", folder / name).stdout == "%,.c\n"
