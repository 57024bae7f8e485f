"""Image files, checked against binutils and by running them."""

import re
import shutil
import struct

import pytest

from harness import ROOT, barebean, board_setting, compile_java, make_jar, run

GREETING = "Hello from Java on a Cortex-M\n"


@pytest.fixture(scope="module")
def hello():
    return compile_java(ROOT / "examples" / "hello" / "Hello.java")


def build(hello, path, board, *options):
    return barebean("build", "--board", board, *options, "-o", path, "-cp", hello, "Hello").check()


def flash_by_objcopy(path, kind, fill=0xFF):
    converted = path.with_name("converted")
    run("arm-none-eabi-objcopy", "-I", kind, "-O", "binary", f"--gap-fill={fill}", path, converted).check()
    return converted.read_bytes()


@pytest.mark.parametrize("board, options", [("netduinoplus2", []), ("microbit", ["--sealed"]), ("mps2-an505", [])])
def test_formats_agree_and_run(hello, tmp_path, board, options):
    images = {extension: tmp_path / f"my app,é.{extension}" for extension in ("elf", "bin", "hex")}
    for image in images.values():
        build(hello, image, board, *options)
        assert barebean("run", "--board", board, image).check().stdout == GREETING
    binary = images["bin"].read_bytes()
    assert flash_by_objcopy(images["hex"], "ihex") == binary
    # Only in the gaps between sections do the two fillings differ.
    fillings = [flash_by_objcopy(images["elf"], "elf32-littlearm", fill) for fill in (0, 0xFF)]
    assert all(byte in choices for byte, *choices in zip(binary, *fillings, strict=True))


def test_uf2(hello, tmp_path):
    build(hello, tmp_path / "a.uf2", "pico")
    build(hello, tmp_path / "a.bin", "pico")
    flash, start = (tmp_path / "a.bin").read_bytes(), int(board_setting("pico", "FLASH_START"), 0)
    rebuilt = bytearray(b"\xff" * (len(flash) + -len(flash) % 4096))
    blocks = list(struct.iter_unpack("<8I476sI", (tmp_path / "a.uf2").read_bytes()))
    for index, (first, second, flags, address, size, number, total, family, data, last) in enumerate(blocks):
        assert (first, second, last, flags, family) == (0x0A324655, 0x9E5D5157, 0x0AB16F30, 0x2000, 0xE48BFF56)
        assert (size, number, total, address % 4096) == (256, index, len(blocks), index % 16 * 256)
        rebuilt[address - start:address - start + size] = data[:size]
    assert rebuilt[:len(flash)] == flash
    assert barebean("run", "--board", "pico", tmp_path / "a.uf2").check().stdout == GREETING


@pytest.mark.parametrize("extension", ["elf", "bin", "hex"])
def test_an_image_knows_its_board(hello, tmp_path, extension):
    image = tmp_path / f"a.{extension}"
    build(hello, image, "stm32vldiscovery")
    assert barebean("run", image).check().stdout == GREETING
    for command in ("run", "flash"):
        refusal = barebean(command, "--board", "microbit", image, env={"PATH": str(tmp_path)}).stderr
        assert "built for --board stm32vldiscovery" in refusal


@pytest.mark.parametrize("extension", ["elf", "bin", "hex", "bba"])
def test_a_file_that_is_no_image(tmp_path, extension):
    image = tmp_path / f"a.{extension}"
    image.write_text("This is no image, though its name says so.\n" * 4)
    result = barebean("run", "--timeout", "60", image)
    assert result.status not in (0, 124) and result.stderr.count("\n") == 1, repr(result)


@pytest.mark.parametrize("options", [[], ["--sealed"]])
@pytest.mark.parametrize("extension", ["elf", "bin"])
def test_equal_inputs_give_identical_bytes(tool, tmp_path, options, extension):
    shutil.copytree(tool, tmp_path / "here")
    make_jar(tmp_path / "here" / "unrelated.jar", tool)
    for name, class_path in [("a", tool), ("b", None)]:
        barebean("build", *options, *(["-cp", class_path] if class_path else []), "Tool", "print", "-o",
                 f"{name}.{extension}", cwd=tmp_path / "here").check()
    first, second = ((tmp_path / "here" / f"{name}.{extension}").read_bytes() for name in "ab")
    assert first == second


def test_arguments_are_built_in(tool, tmp_path):
    barebean("build", "-o", tmp_path / "a.bba", "-cp", tool, "Tool", "print", "--", "-o").check()
    assert barebean("run", tmp_path / "a.bba").check().stdout == "2 [-o]\n"


def test_usage_adds_up(hello, tmp_path):
    report = build(hello, tmp_path / "a.bin", "microbit", "--sealed").stdout
    flash_used, flash_left, ram_used, ram_left = map(int, re.findall(r"(\d+) (?:bytes used|left)", report))
    assert flash_used == (tmp_path / "a.bin").stat().st_size
    assert (flash_used + flash_left, ram_used + ram_left) == (252 << 10, 16 << 10)


def test_a_failed_build_keeps_the_old_image(hello, tmp_path):
    (tmp_path / "a.bin").write_text("old")
    assert barebean("build", "-o", tmp_path / "a.bin", "-cp", hello, "Absent").status == 1
    assert (tmp_path / "a.bin").read_text() == "old"
    assert "cannot write" in barebean("build", "-o", tmp_path / "absent" / "a.bin", "-cp", hello, "Hello").stderr
