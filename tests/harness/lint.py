"""Prints what javac -Xlint says of the tests, examples and benchmarks, and fails if it says anything."""

import re
import sys

from harness.command import ROOT
from harness.jdk import Compilation, compile_all
from harness.programs import SUPPORT, all_programs

TEST_FOLDERS = ["clock", "command", "fat", "files", "hardware", "harness", "loaders", "network", "random_programs",
                "sandbox", "time", "volumes", "wear"]


def folder_compilation(folder):
    files = {source.name: source.read_bytes() for source in folder.glob("*.java")}
    text = b"".join(files.values())
    files |= {base.name: base.read_bytes() for base in SUPPORT.glob("*.java")
              if f"extends {base.stem} ".encode() in text}
    jars = b" ".join(re.findall(rb"(?m)^// bench: jars (.*)$", text)).decode().split()
    return Compilation(files, tuple(f"/usr/share/java/{jar}" for jar in jars))


def folder_compilations():
    """The sources of one folder are compiled together."""
    tops = [ROOT / "examples", ROOT / "bench", *(ROOT / "tests" / name for name in TEST_FOLDERS)]
    folders = sorted({source.parent for top in tops for source in top.rglob("*.java")})
    return [folder_compilation(folder) for folder in folders]


if __name__ == "__main__":
    compilations = [*(program.compilation for program in all_programs()), *folder_compilations()]
    compile_all(compilations)
    sys.exit("".join(compilation.messages for compilation in compilations) or None)
