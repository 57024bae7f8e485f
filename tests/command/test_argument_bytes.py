"""Arguments that are not UTF-8 reach a program as they do on OpenJDK."""

import os
import random

from harness import barebean, compile_java, java

UNITS = """
    class Units {
        public static void main(String[] arguments) {
            for (String argument : arguments) {
                System.out.println(java.util.Arrays.toString(argument.chars().toArray()));
            }
        }
    }"""

# The first and last byte of each range that a decoder tells apart.
BYTES = bytes.fromhex("41 7f 80 8f 90 9f a0 bf c0 c1 c2 df e0 e1 ec ed ee ef f0 f1 f3 f4 f5 ff")


def test_malformed_arguments():
    chance = random.Random(1)
    arguments = [b"a\xe2\x82b", b"\xf0\x9f\x98", b"\xed\xa0\x80", b"caf\xe9\xbb", "\ufffe😀é".encode(), b""]
    arguments += [bytes(chance.choices(BYTES + BYTES[2:8] * 3, k=chance.randint(1, 40))) for _ in range(150)]
    program = ["-cp", compile_java({"Units.java": UNITS}), "Units", *map(os.fsdecode, arguments)]
    expected = java(*program, env={"LC_ALL": "C.UTF-8"}).check().stdout
    assert expected.startswith("[97, 65533, 98]\n")
    assert barebean("run", "--board", "host", *program).check().stdout == expected
