"""The installed JDK: the compiler of test programs, and the oracle. Class files are cached by content."""

import fcntl
import functools
import hashlib
import os
import shutil
import zipfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.command import BUILD, run

CACHE = BUILD / "tests"
API_JAR = BUILD / "lib" / "barebean" / "barebean-api.jar"
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xshare:auto"]

# Barebean writes UTF-8, and leaves the message of a NullPointerException null.
LIKE_BAREBEAN = ["-Dfile.encoding=UTF-8", "-XX:-ShowCodeDetailsInExceptionMessages"]


def java(*arguments, **settings):
    """Runs OpenJDK. The settings are those of `run`."""
    return run("java", *QUICK_START, *LIKE_BAREBEAN, *arguments, **settings)


@functools.cache
def jdk_identity():
    program = Path(shutil.which("java")).resolve()
    return f"{program} {program.stat().st_mtime}"


@functools.cache
def file_digest(path):
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


@contextmanager
def locked(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@dataclass(frozen=True)
class Compilation:
    """Files by their relative names: .java files to compile together, and resources to put beside them."""

    files: dict
    class_path: tuple = ()
    options: tuple = ()

    @functools.cached_property
    def full_class_path(self):
        uses_api = any(b"barebean." in contents for contents in self.files.values())
        return [str(jar) for jar in (*self.class_path, *([API_JAR] if uses_api else []))]

    @functools.cached_property
    def folder(self):
        jars = [file_digest(path) if os.path.isfile(path) else path for path in self.full_class_path]
        key = repr((sorted(self.files.items()), jars, self.options, jdk_identity()))
        return CACHE / hashlib.sha256(key.encode()).hexdigest()[:20]

    @property
    def is_done(self):
        return (self.folder / "messages.txt").exists()

    @property
    def messages(self):
        """javac's errors and warnings."""
        return (self.folder / "messages.txt").read_text()

    def classes(self):
        """The folder of class files and resources."""
        compile_all([self])
        assert not (self.folder / "failed").exists(), self.messages
        return self.folder / "classes"

    def prepare(self):
        arguments = ["-encoding", "UTF-8", "-proc:none", "-Xlint:all,-serial,-path,-classfile", *self.options,
                     "-d", self.folder / "classes", "-cp", ":".join(self.full_class_path) or self.folder]
        (self.folder / "classes").mkdir(parents=True, exist_ok=True)
        for name, contents in self.files.items():
            path = self.folder / ("sources" if name.endswith(".java") else "classes") / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents)
            if name.endswith(".java"):
                arguments.append(path)
        (self.folder / "arguments.txt").write_text("".join(f"{argument}\n" for argument in arguments))


def compile_all(compilations):
    """Compiles those that are not cached, each by itself but all in one JVM."""
    if all(compilation.is_done for compilation in compilations):
        return
    with locked(CACHE):
        pending = [compilation for compilation in compilations if not compilation.is_done]
        for compilation in pending:
            compilation.prepare()
        if pending:
            java(Path(__file__).with_name("BatchCompiler.java"), *(each.folder for each in pending)).check()


def compile_java(*sources, class_path=(), options=()):
    """Returns a folder of class files, which the caller must not change.

    Each source is a Path, or a dict from file names to their text. The barebean.* API is in reach.
    """
    files = {}
    for source in sources:
        if isinstance(source, dict):
            files.update({name: text.encode() for name, text in source.items()})
        else:
            files[source.name] = source.read_bytes()
    return Compilation(files, tuple(class_path), tuple(options)).classes()


def make_jar(path, *contents, manifest=None, compression=zipfile.ZIP_DEFLATED):
    """Each of the contents is a folder, or a dict from entry names to text or bytes. Returns the path."""
    with zipfile.ZipFile(path, "w", compression) as jar:
        if manifest is not None:
            jar.writestr("META-INF/MANIFEST.MF", manifest)
        for source in contents:
            if not isinstance(source, dict):
                files = sorted(file for file in source.rglob("*") if file.is_file())
                source = {str(file.relative_to(source)): file.read_bytes() for file in files}
            for name, data in source.items():
                jar.writestr(name, data)
    return path
