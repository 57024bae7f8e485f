from pathlib import Path

import pytest

from harness import compile_java

SOURCES = Path(__file__).parent


@pytest.fixture(scope="session")
def tool():
    """The folder with the class Tool, which does what its first argument says."""
    return compile_java(SOURCES / "Tool.java")
