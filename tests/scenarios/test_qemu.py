"""Scenarios and QEMU's habits: what aborts it, and what differs between its versions."""

import os
import re
import shutil
from pathlib import Path

import pytest

from harness import ROOT, barebean, board_names, board_setting, compile_java

HERE = Path(__file__).parent
BLINKY = ROOT / "examples" / "blinky"
QEMU_BOARDS = [board for board in board_names() if board_setting(board, "EMULATOR") == "qemu"]
ISO_8601 = "%Y-%m-%dT%H:%M:%S.%fZ "


def blink(folder, board, scenario, *options, env=None):
    (folder / "a.scenario").write_text(scenario)
    image = [] if "open" in board_setting(board, "IMAGES") else ["--sealed"]
    return barebean("run", "--board", board, *image, "--scenario", "a.scenario", *options, "-cp",
                    compile_java(BLINKY / "Blinky.java"), "Blinky", cwd=folder, env=env)


@pytest.mark.parametrize("board, stamp, is_read", [
    *((board, ISO_8601, True) for board in ("lm3s6965evb", "microbit", "netduinoplus2", "mps2-an385")),
    ("mps2-an385", "%Y-%m-%dT%H:%M:%SZ ", True), ("lm3s6965evb", "qemu-system-arm: (42:CPU 0/TCG): ", False)])
def test_pins_are_seen_whatever_stamps_the_log(tmp_path, board, stamp, is_read):
    (tmp_path / "qemu-system-arm").symlink_to(HERE / "other_qemu.py")
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "REAL_QEMU": shutil.which("qemu-system-arm"),
           "LOG_STAMP": stamp, "TZ": "XYZ-3"}
    blink(tmp_path, board, "expect LED on\nexpect LED off", "--count", "--trace-pins", "a.vcd", env=env).check()
    last = max(map(int, re.findall(r"^#(\d+)$", (tmp_path / "a.vcd").read_text(), re.MULTILINE))) / 1e6
    assert 990 < last < 1200 if is_read else last < 200


def test_pins_are_seen_with_a_percent_sign_in_tmpdir(tmp_path):
    (tmp_path / "100% of %d, é").mkdir()
    blink(tmp_path, "lm3s6965evb", "attach uart\nattach at24c\nexpect LED on",
          env={"TMPDIR": str(tmp_path / "100% of %d, é")}).check()


DEVICES = ["tmp105 address=1", "at24c address=127 size=64K", "ds1338", "lsm303dlhc", "pca9552", "ssd0303"]
READINGS = [f"set {name} {value}" for name, values in {
    "tmp105 temperature": (-128, 127.9), "lsm303dlhc temperature": (-256, 255),
    **{f"lsm303dlhc {axis}": (0, 180) for axis in "xyz"}}.items() for value in values]
INPUTS = {"lm3s": [f"P{port}{bit}" for port in "ABCDEFG" for bit in range(8)],
          "nrf51": [f"P0.{bit}" for bit in range(32)],
          "stm32f4": [f"P{port}{bit}" for port in "ABCDE" for bit in range(16)]}
UARTS = {"lm3s": 3, "stm32f4": 6, "stm32f1": 3, "mps2": 5, "an505": 5}


@pytest.mark.parametrize("board", QEMU_BOARDS)
def test_no_step_aborts_qemu(tmp_path, board):
    chip = board_setting(board, "CHIP")
    has_i2c, uarts = chip in ("lm3s", "mps2", "an505"), range(1, UARTS.get(chip, 0))
    devices = [f"uart name=u{number} number={number}" for number in uarts] + DEVICES * has_i2c
    steps = [f"set {pin} {level}" for pin in INPUTS.get(chip, []) for level in ("high", "low", "float")]
    steps += [f'type u{number} "{"x" * 100}"' for number in uarts] + [*READINGS, "screenshot a.png ssd0303"] * has_i2c
    if chip == "lm3s":
        devices, steps = [*devices, "sdcard size=256K"], [*steps, "screenshot b.png"]
    started = f'expect " on {board}"'
    lines = [*(f"attach {device}" for device in devices), *steps, "reset", started, *steps, "reset", started]
    blink(tmp_path, board, "\n".join(lines)).check()


@pytest.mark.parametrize("board", ["netduinoplus2", "stm32f4discovery"])
def test_an_stm32f4s_button_gives_one_press_for_each(board):
    example = ROOT / "examples" / "button"
    result = barebean("run", "--board", board, "--scenario", example / "button.scenario", "-cp",
                      compile_java(example / "Button.java"), "Button")
    assert result.check().stdout.count("Press ") == 3


def test_an_stm32f4s_detector_hears_only_changes_of_its_own_port(tmp_path):
    classes = compile_java({"Levels.java": """import barebean.*;
        class Levels { public static void main(String[] args) throws Exception {
            DigitalInput heard = DigitalInput.open("PC13"), other = DigitalInput.open("PE13");
            heard.onEdge(Edge.BOTH, high -> System.out.println(high + " " + other.isHigh()));
            System.out.println("ready"); } }"""})
    (tmp_path / "a.scenario").write_text(
        'expect "ready"\nset PE13 high\nset PA13 high\nset PC13 low\nwait 0.1\nset PC13 high\nexpect "true true\\n"\n'
        'set PC13 high\nset PE13 low\nwait 0.1\nset PC13 float\nexpect "false false\\n"')
    result = barebean("run", "--board", "netduinoplus2", "--scenario", "a.scenario", "-cp", classes, "Levels",
                      cwd=tmp_path)
    assert result.check().stdout == "ready\ntrue true\nfalse false\n"


def test_a_sensor_keeps_its_reading_through_a_reset(tmp_path):
    classes = compile_java({"Field.java": """class Field { public static void main(String[] args) throws Exception {
        System.out.println("x " + barebean.I2c.open().readRegister(0x1e, 4));
        Thread.sleep(1_000_000); } }"""})
    (tmp_path / "a.scenario").write_text('attach lsm303dlhc\nset lsm303dlhc x 20\nexpect "\\n"\nreset\nexpect "\\n"')
    result = barebean("run", "--scenario", tmp_path / "a.scenario", "-cp", classes, "Field")
    assert result.check().stdout == "x 220\n" * 2


def test_a_cards_csd_is_read_before_its_block_length_is_set(tmp_path):
    """QEMU 10 refuses the other order."""
    stand_in = tmp_path / "qemu-system-arm"
    stand_in.write_text('#!/bin/sh\nexec "$REAL_QEMU" "$@" -trace sdcard_normal_command -D commands\n')
    stand_in.chmod(0o755)
    (tmp_path / "a.scenario").write_text("attach sdcard")
    classes = compile_java({"Card.java": """import barebean.*;
        class Card { public static void main(String[] args) {
            new barebean.devices.SdCard(Spi.open(), DigitalOutput.open("SD_CS", true)); } }"""})
    barebean("run", "--board", "lm3s6965evb", "--sealed", "--scenario", "a.scenario", "-cp", classes, "Card",
             cwd=tmp_path,
             env={"PATH": f"{tmp_path}:{os.environ['PATH']}", "REAL_QEMU": shutil.which("qemu-system-arm")}).check()
    assert re.findall(r"CMD(09|16)", (tmp_path / "commands").read_text()) == ["09", "16"]
