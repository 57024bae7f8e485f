"""The Thumb-2 encoder gives the bytes that the GNU assembler gives."""

import ctypes
import random
import re

import pytest

from encoder import cases
from encoder.gnu import assemble
from harness import ROOT, run

SOURCE = ROOT / "vm" / "compile" / "thumb2" / "thumb.c"
FUNCTIONS = sorted(name for name in vars(cases) if name.startswith("thumb_"))
NOT_INSTRUCTIONS = {"thumb_half", "thumb_wide", "thumb_word", "thumb_align", "thumb_is_immediate"}
NOP = 0xBF00


class Thumb(ctypes.Structure):
    _fields_ = [("bytes", ctypes.c_void_p), ("size", ctypes.c_uint32), ("capacity", ctypes.c_uint32)]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    path = tmp_path_factory.mktemp("encoder") / "thumb.so"
    run("gcc", "-shared", "-fPIC", "-I", ROOT, SOURCE, "-o", path).check()
    return ctypes.CDLL(str(path))


def encode(encoder, function, arguments):
    buffer = ctypes.create_string_buffer(16)
    code = Thumb(ctypes.addressof(buffer), 0, len(buffer))
    getattr(encoder, function)(ctypes.byref(code), *arguments)
    for _ in range(1 + arguments[1] if function == "thumb_if" else 0):
        encoder.thumb_half(ctypes.byref(code), NOP)
    return buffer.raw[:code.size]


@pytest.mark.parametrize("function", FUNCTIONS)
def test_bytes_are_the_assemblers(encoder, function, tmp_path):
    """An operation that no spelling can express must put nothing."""
    dice = random.Random(function)
    requests = [getattr(cases, function)(dice) for _ in range(3000 if "alu" in function else 400)]
    assembled = assemble([line for _, spellings in requests for line in spellings], tmp_path)
    assert assembled
    wrong = []
    for arguments, spellings in requests:
        right = {assembled[line] for line in spellings if line in assembled}
        actual = encode(encoder, function, arguments)
        if actual not in (right or ([b""] if function == "thumb_alu_immediate" else [])):
            wrong.append(f"{spellings[0]}: {actual.hex()}, not one of {[each.hex() for each in right]}")
    assert not wrong, "\n".join(wrong[:20])


def test_every_instruction_of_the_encoder_is_checked():
    declared = re.findall(r"(?m)^(?:void|bool) (thumb_\w+)\(", SOURCE.with_suffix(".h").read_text())
    assert sorted(set(declared) - NOT_INSTRUCTIONS) == FUNCTIONS
