import itertools
from pathlib import Path

import pytest

from harness import barebean, compile_java, run

APPS = Path(__file__).parent / "apps"


@pytest.fixture(scope="session")
def classes():
    return lambda name: compile_java(APPS / f"{name}.java")


@pytest.fixture
def build(classes, tmp_path):
    """build(BOARD, "Class argument...", OPTION...) gives the path of an archive, or of another kind of image."""
    numbers = itertools.count()

    def build(board, command, *options, kind="bba"):
        path = tmp_path / f"app é {next(numbers)}.{kind}"
        words = command.split()
        barebean("build", "--board", board, "-o", path, *options, "-cp", classes(words[0]), *words).check()
        return path

    return build


@pytest.fixture
def make_key(tmp_path):
    """Gives the paths of a private key and of its public one."""
    def make_key(name, algorithm="ed25519"):
        private, public = tmp_path / f"{name} é.pem", tmp_path / f"{name} é.pub"
        run("openssl", "genpkey", "-algorithm", algorithm, "-out", private).check()
        run("openssl", "pkey", "-in", private, "-pubout", "-out", public).check()
        return private, public

    return make_key
