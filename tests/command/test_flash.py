"""`flash` and `monitor`. No test lets OpenOCD reach a probe that happens to be attached."""

import os
import pty
import re
import shlex
import shutil
import subprocess
import termios

import pytest

from harness import BAREBEAN, ROOT, barebean, board_names, board_setting, compile_java, run

FLASHABLE = [board for board in board_names() if board_setting(board, "OPENOCD")]


def flash(board, *options, **settings):
    hello = compile_java(ROOT / "examples" / "hello" / "Hello.java")
    return barebean("flash", "--board", board, *options, "-cp", hello, "Hello", **settings)


def openocd_command(board, image):
    return shlex.split(flash(board, "--dry-run", "-o", image).check().stdout)


@pytest.fixture
def image(tmp_path):
    return tmp_path / "my {app} [exit]; $é\\\"\n.bin"


@pytest.mark.parametrize("board", FLASHABLE)
def test_configuration_loads(board, image):
    command = openocd_command(board, image)
    result = run(*command[:command.index("init; reset init")], 'echo "T=[target names]"', "-c", "shutdown").check()
    assert re.search(r"^T=\w+", result.stderr, re.MULTILINE) and "Error" not in result.stderr


def test_the_picos_probe_is_not_left_at_its_slowest(image):
    command = openocd_command("pico", image)
    result = run(*command[:command.index("init; reset init")], "echo [adapter speed]", "-c", "shutdown").check()
    assert "adapter speed: 4000 kHz" in result.stderr


def test_a_path_reaches_openocd_as_one_word(image):
    verify = next(word for word in openocd_command("stm32vldiscovery", image) if word.startswith("verify_image"))
    show = 'proc verify_image {path address kind} { echo "<$path> <$address> <$kind>" }'
    assert f"<{image}> <0x8000000> <bin>" in run("openocd", "-c", show, "-c", verify, "-c", "shutdown").stderr


def path_with_openocd(folder, script):
    (folder / "openocd").write_text(f"#!/bin/bash\n{script}\n")
    (folder / "openocd").chmod(0o755)
    return {"PATH": f"{folder}:{os.environ['PATH']}"}


@pytest.mark.parametrize("board", FLASHABLE)
def test_no_probe(board, tmp_path):
    """The real OpenOCD, held to a serial number that no probe has."""
    configuration = len(board_setting(board, "OPENOCD").split())
    script = (f'exec {shutil.which("openocd")} "${{@:1:{configuration}}}" -c "adapter serial no-such-probe" '
              f'"${{@:{configuration + 1}}}"')
    result = flash(board, env=path_with_openocd(tmp_path, script))
    assert result.status == 1 and f"barebean: no debug probe is attached for {board}" in result.stderr


def test_the_image_that_openocd_gets_runs(tool, tmp_path):
    script = f'for word; do [[ $word == verify_image* ]] && cp "${{word#* }}" "{tmp_path}/kept.elf"; done; true'
    barebean("flash", "--board", "netduinoplus2", "-cp", tool, "Tool", "print", "a",
             env=path_with_openocd(tmp_path, script)).check()
    assert barebean("run", tmp_path / "kept.elf").check().stdout == "1 [a]\n"


def test_other_failures_show_what_openocd_said(tmp_path):
    environment = path_with_openocd(tmp_path, "echo 'Error: flash is locked' >&2; exit 1")
    result = flash("microbit", env=environment)
    assert result.status == 1 and "flash is locked" in result.stderr


def test_a_board_that_openocd_cannot_program():
    assert "OpenOCD cannot program mps2-an385" in flash("mps2-an385", "--dry-run").stderr


def test_monitor_talks_to_an_image_with_no_debugger(tool, tmp_path):
    barebean("build", "--board", "netduinoplus2", "-o", tmp_path / "a.elf", "-cp", tool, "Tool", "cat").check()
    with subprocess.Popen(["timeout", "120", "qemu-system-arm", "-M", "netduinoplus2", "-nic", "none", "-display",
                           "none", "-monitor", "none", "-serial", "pty", "-kernel", tmp_path / "a.elf"],
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as qemu:
        port = re.search(r"/dev/pts/\d+", qemu.stdout.readline())[0]
        with subprocess.Popen([BAREBEAN, "monitor", "--port", port], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, bufsize=0) as monitor:
            # What arrives before the board has enabled its UART is lost, so keep knocking.
            os.set_blocking(monitor.stdout.fileno(), False)
            while not monitor.stdout.read():
                monitor.stdin.write(b"\n")
                with pytest.raises(subprocess.TimeoutExpired):
                    monitor.wait(0.1)
            os.set_blocking(monitor.stdout.fileno(), True)
            monitor.stdin.write("echo é\n".encode())
            assert next(line for line in monitor.stdout if line.strip()).rstrip() == "echo é".encode()
            qemu.terminate()
            assert monitor.wait() == 1 and b"was disconnected" in monitor.stderr.read()


def test_monitor_sets_the_rate_and_times_out():
    master, port = pty.openpty()
    result = barebean("monitor", "--port", os.ttyname(port), "--baud", "9600", "--timeout", "0.2", stdin="typed\n")
    assert (result.status, os.read(master, 100), termios.tcgetattr(port)[4]) == (124, b"typed\n", termios.B9600)
    os.close(master)
    os.close(port)


def test_monitor_refuses_what_is_no_port(tmp_path):
    assert "is not a serial port" in barebean("monitor", "--port", __file__).stderr
    assert "plugged in" in barebean("monitor", "--port", tmp_path / "absent").stderr
