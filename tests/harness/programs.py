"""The Java programs under tests/programs, their directives, and what OpenJDK makes of them."""

import dataclasses
import functools
import json
import re
import shlex
import tempfile
from pathlib import Path

from harness.command import ROOT, Result
from harness.jdk import LIKE_BAREBEAN, QUICK_START, Compilation, java, locked
from harness.namespace import Namespace

PROGRAMS = ROOT / "tests" / "programs"
SUPPORT = ROOT / "tests" / "support"
DEBIAN_JARS = Path("/usr/share/java")
DIRECTIVES = {"args", "options", "stdin", "heap", "keep", "jars", "boards", "skip", "stderr", "loopback"}


class Program:
    """One Name.java, or a folder with Main.java, more sources and resources."""

    def __init__(self, path):
        self.path = path
        self.main = "Main" if path.is_dir() else path.stem
        self.name = f"{path.parent.name}/{path.stem}"
        self.directives = {}
        source = (path / "Main.java" if path.is_dir() else path).read_text()
        for key, value in re.findall(r"^// test: *(\S+) *(.*)$", source, re.MULTILINE):
            if key not in DIRECTIVES:
                raise ValueError(f"{path}: the directive '{key}' is none of {sorted(DIRECTIVES)}")
            self.directives.setdefault(key, []).append(value)

    def words(self, key):
        return shlex.split(" ".join(self.directives.get(key, [])))

    @property
    def stdin(self):
        return "".join(f"{line}\n" for line in self.directives.get("stdin", []))

    @property
    def jars(self):
        return tuple(DEBIAN_JARS / jar for jar in self.words("jars"))

    @functools.cached_property
    def compilation(self):
        paths = [path for path in self.path.rglob("*") if path.is_file()] if self.path.is_dir() else [self.path]
        top = self.path if self.path.is_dir() else self.path.parent
        files = {str(path.relative_to(top)): path.read_bytes() for path in paths}
        bases = [base for base in SUPPORT.glob("*.java")
                 if re.search(rf"extends {base.stem}\b".encode(), files[f"{self.main}.java"])]
        return Compilation({**files, **{base.name: base.read_bytes() for base in bases}}, self.jars)

    def java_arguments(self, classes=None):
        """`classes` is a folder of the program's class files from another compiler."""
        class_path = ":".join(str(element) for element in (classes or self.compilation.classes(), *self.jars))
        return [*self.words("options"), "-cp", class_path, self.main, *self.words("args")]

    def barebean_arguments(self, classes=None):
        heap = [f"-Xmx{size}" for size in self.words("heap")]
        return [*heap, *(f"--keep={pattern}" for pattern in self.words("keep")), *self.java_arguments(classes)]

    def openjdk_arguments(self, classes=None):
        # A program that fills the heap should not take a quarter of the machine's memory to do so.
        heap = "-Xmx16m" if "heap" in self.directives else "-Xmx256m"
        only_ipv4 = ["-Djava.net.preferIPv4Stack=true"] if "loopback" in self.directives else []
        return [heap, *only_ipv4, *self.java_arguments(classes)]

    def run_on_openjdk(self):
        """The working folder is new and empty, as a board's volume is."""
        with tempfile.TemporaryDirectory() as folder:
            if "loopback" in self.directives:
                with Namespace() as network:
                    return network.run("java", *QUICK_START, *LIKE_BAREBEAN, *self.openjdk_arguments(),
                                       stdin=self.stdin, cwd=folder)
            return java(*self.openjdk_arguments(), stdin=self.stdin, cwd=folder)

    def expected(self):
        """OpenJDK's result, cached beside the class files."""
        key = [*LIKE_BAREBEAN, *self.openjdk_arguments()]
        cache = self.compilation.folder / "expected.json"
        with locked(cache.parent):
            saved = json.loads(cache.read_text()) if cache.exists() else {}
            if saved.get("key") != key:
                saved = {"key": key, "result": dataclasses.asdict(self.run_on_openjdk())}
                cache.write_text(json.dumps(saved))
        return Result(**saved["result"])


@functools.cache
def all_programs():
    folders = [main.parent for main in PROGRAMS.glob("*/*/Main.java")]
    return [Program(path) for path in sorted([*PROGRAMS.glob("*/*.java"), *folders])]
