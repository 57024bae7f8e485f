import functools

import pytest

from harness import ROOT, barebean, compile_java

KINDS = {"open": [], "tailored": ["--tailor"], "sealed": ["--sealed"]}


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """built(BOARD, KIND, EXTENSION) gives the path of an image of Hello, which no test may change."""
    folder = tmp_path_factory.mktemp("my images é")

    @functools.cache
    def built(board, kind, extension):
        path = folder / f"{board} {kind}.{extension}"
        barebean("build", "--board", board, *KINDS[kind], "-o", path, "-cp",
                 compile_java(ROOT / "examples" / "hello" / "Hello.java"), "Hello").check()
        return path
    return built
