"""Naming a serial port, and what the command says when the name is missing or wrong."""

import os
import pty

import pytest

from harness import barebean, run

# Takes the place of libserialport's search, so that the test does not depend on what is plugged in.
STAND_IN = """
    static const char *ports[][2] = {{"/dev/ttyUSB0", "FT232R USB UART"}, {"/dev/ttyACM0", "STM32 STLink"}};
    static void *found[] = {%s};
    int sp_list_ports(void ***list) { *list = found; return 0; }
    const char *sp_get_port_name(const char **port) { return port[0]; }
    const char *sp_get_port_description(const char **port) { return port[1]; }"""


@pytest.mark.parametrize("found, listing", [
    ("0", "\nNo serial port was found on this machine.\n"),
    ("ports[0], ports[1], 0",
     "\nThis machine's serial ports are:\n  /dev/ttyACM0   STM32 STLink\n  /dev/ttyUSB0   FT232R USB UART\n"),
], ids=["none", "two"])
def test_the_ports_are_listed(tmp_path, found, listing):
    (tmp_path / "ports.c").write_text(STAND_IN % found)
    run("gcc", "-shared", "-fPIC", "ports.c", "-o", "ports.so", cwd=tmp_path).check()
    for arguments, status, cause in [([], 2, "the serial port is missing, as in --port /dev/ttyACM0"),
                                     (["--port", "absent"], 1, "is the board plugged in?"),
                                     (["--port", "ports.c"], 1, "ports.c is not a serial port")]:
        result = barebean("monitor", *arguments, cwd=tmp_path, env={"LD_PRELOAD": "./ports.so"})
        assert result.status == status and cause + listing in result.stderr, result


def test_a_port_through_a_link(tmp_path):
    """As in /dev/serial/by-id, the link is relative and has a long name."""
    far, near = pty.openpty()
    link = tmp_path / "usb-STMicroelectronics_STM32_STLink_066DFF485550755187121723-if02"
    link.symlink_to(os.path.relpath(os.ttyname(near), tmp_path.resolve()))
    result = barebean("monitor", "--port", link, "--timeout", "0.5", stdin="typed\n")
    assert result.status == 124 and os.read(far, 100) == b"typed\n"
    os.close(far)
    os.close(near)
