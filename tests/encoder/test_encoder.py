"""The encoders give the bytes that the GNU assembler gives.

thumb.py, thumb1.py and thumb2.py have a function for each of an encoder's. It draws arguments, and returns them with
all the ways to write in assembly what they ask for.
"""

import ctypes
import random
import re

import pytest

from encoder import thumb, thumb1, thumb2
from encoder.gnu import CORTEX_M0, CORTEX_M7, assemble
from harness import ROOT, run

FOLDER = ROOT / "vm" / "compile"
SOURCES = {thumb: FOLDER / "thumb" / "thumb.c", thumb1: FOLDER / "thumb1" / "encode.c",
           thumb2: FOLDER / "thumb2" / "encode.c"}
DRAWS = {name: draw for module in SOURCES for name, draw in vars(module).items() if re.match(r"thumb\d?_", name)}
NOT_INSTRUCTIONS = {"thumb_wide", "thumb_word", "thumb_align", "thumb_far_branch", "thumb1_sets_flags_by"}
MAY_REFUSE = {"thumb1_constant", "thumb2_constant", "thumb2_alu_immediate"}
NOP = b"\x00\xbf"


class Thumb(ctypes.Structure):
    _fields_ = [("bytes", ctypes.c_void_p), ("size", ctypes.c_uint32), ("capacity", ctypes.c_uint32)]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    path = tmp_path_factory.mktemp("encoder") / "thumb.so"
    run("gcc", "-shared", "-fPIC", "-I", ROOT, *SOURCES.values(), "-o", path).check()
    library = ctypes.CDLL(str(path))
    library.thumb1_sets_flags_by.restype = ctypes.c_bool
    return library


def encode(encoder, function, arguments):
    buffer = ctypes.create_string_buffer(16)
    code = Thumb(ctypes.addressof(buffer), 0, len(buffer))
    getattr(encoder, function)(ctypes.byref(code), *arguments)
    return buffer.raw[:code.size] + NOP * (1 + arguments[1] if function == "thumb2_if" else 0)


def requests_to(function):
    dice = random.Random(function)
    return [DRAWS[function](dice) for _ in range(3000 if "alu" in function else 400)]


@pytest.mark.parametrize("function", sorted(DRAWS))
def test_bytes_are_the_assemblers(encoder, function, tmp_path):
    """An operation that no spelling can express must put nothing. In Thumb-1 the shortest spelling is the right one."""
    requests, is_thumb_1 = requests_to(function), function.startswith("thumb1")
    assembled = assemble([line for _, spellings in requests for line in spellings], tmp_path,
                         CORTEX_M0 if is_thumb_1 else CORTEX_M7)
    assert assembled
    wrong = []
    for arguments, spellings in requests:
        right = {assembled[line] for line in spellings if line in assembled}
        right = {each for each in right if not is_thumb_1 or len(each) == min(map(len, right))}
        actual = encode(encoder, function, arguments)
        if actual not in (right or ([b""] if function in MAY_REFUSE else [])):
            wrong.append(f"{arguments}, {spellings[:1]}: {actual.hex()}, not one of {[each.hex() for each in right]}")
    assert not wrong, "\n".join(wrong[:20])


def test_an_instruction_sets_the_flags_by_its_result_if_its_name_says_so(encoder, tmp_path):
    lines = [line for function in DRAWS if function.startswith("thumb1") or function == "thumb_move"
             for _, spellings in requests_to(function) for line in spellings if line and not re.search(r"[;.]", line)]
    for line, code in assemble(lines, tmp_path, CORTEX_M0).items():
        name, first = line.split()[:2]
        found = [f"r{each}," for each in range(8) if encoder.thumb1_sets_flags_by(int.from_bytes(code, "little"), each)]
        assert found == ([first] if name.endswith("s") else []), line


def test_every_instruction_of_the_encoders_is_checked():
    headers = "".join(source.with_suffix(".h").read_text() for source in SOURCES.values())
    assert set(re.findall(r"(?m)^(?:void|bool) (thumb\d?_\w+)\(", headers)) - NOT_INSTRUCTIONS == set(DRAWS)
