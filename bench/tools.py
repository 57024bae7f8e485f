"""Running the programs that the benchmarks need. Any failure ends the run."""

import hashlib
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Lock

ROOT = Path(__file__).resolve().parents[1]
BENCH = ROOT / "bench"
BUILD = ROOT / os.environ.get("BAREBEAN_BUILD", "build")
BAREBEAN = BUILD / "bin" / "barebean"
WORK = BUILD / "bench"
JARS = Path("/usr/share/java")
TIME_LIMIT_SECONDS = 600
QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
CACHE_LOCKS: dict[str, Lock] = {}


def output_of(*arguments: str | Path) -> str:
    done = subprocess.run(arguments, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                          errors="replace", timeout=TIME_LIMIT_SECONDS, cwd=ROOT)
    if done.returncode != 0:
        sys.exit(f"{shlex.join(map(str, arguments))} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def barebean(*arguments: str | Path) -> str:
    return output_of(BAREBEAN, *arguments)


def cached(name: str, inputs: Iterable[Path], produce: Callable[[], str]) -> str:
    """What `produce` returned when the inputs last changed."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    saved = WORK / "cache" / name
    with CACHE_LOCKS.setdefault(name, Lock()):
        if not saved.exists() or not saved.read_text().startswith(digest):
            saved.parent.mkdir(parents=True, exist_ok=True)
            saved.write_text(digest + produce())
        return saved.read_text().removeprefix(digest)


def directives(source: Path) -> list[list[str]]:
    """The words of each line `// bench: ...`."""
    return [shlex.split(line) for line in re.findall(r"(?m)^// bench:(.*)$", source.read_text(encoding="utf-8"))]


def jars_of(source: Path) -> list[str]:
    return [str(JARS / name) for key, *names in directives(source) if key == "jars" for name in names]


def classes_of(folder: Path) -> Path:
    """Compiles a folder's sources, and returns the folder of class files."""
    classes = WORK / "classes" / folder.name
    sources = sorted(folder.glob("*.java"))
    api = BUILD / "lib" / "barebean" / "barebean-api.jar"
    class_path = ":".join([str(api), *(jar for source in sources for jar in jars_of(source))])
    cached(f"{folder.name}.classes", sources,
           lambda: output_of("javac", *(f"-J{flag}" for flag in QUICK_JVM), "--release", "17", "-encoding", "UTF-8",
                             "-d", classes, "-cp", class_path, *sources))
    return classes


def toolchain() -> str:
    gcc = output_of("arm-none-eabi-gcc", "-dumpversion").strip()
    qemu = output_of("qemu-system-arm", "--version").split()[3]
    return f"arm-none-eabi-gcc {gcc}, QEMU {qemu}, {output_of('javac', '-version').strip()}"
