"""Java 21's sequenced collections, which a JDK 17 can neither compile against nor run."""

from pathlib import Path

import pytest

from harness import BUILD, barebean, compile_java

HERE = Path(__file__).parent


@pytest.mark.parametrize("image", [[], ["--sealed"]], ids=["open", "sealed"])
def test_sequenced_collections_match_openjdk(image):
    library = BUILD / "lib" / "barebean" / "classes.jar"
    classes = compile_java(HERE / "Sequenced.java", options=("--patch-module", f"java.base={library}"))
    result = barebean("run", *image, "-cp", classes, "Sequenced").check()
    assert result.stdout == (HERE / "Sequenced.txt").read_text()
