"""javac 21 and 25, kotlinc, and the language's test programs from each compiler. `make test-compilers` runs these."""

import itertools
import os
from pathlib import Path

import pytest

from harness import BUILD, ROOT, barebean, run
from harness.jdk import LIKE_BAREBEAN, QUICK_START
from harness.programs import all_programs

HERE = Path(__file__).parent
COMPILERS = ROOT / os.environ.get("COMPILERS", BUILD / "compilers")
LANGUAGE = [program for program in all_programs() if program.name.startswith("language/") and program.path.is_file()]
CHECKED, OPEN, SEALED, AOT = ["--board", "host-checked"], [], ["--sealed"], ["--aot=**"]


def environment(release):
    home = COMPILERS / f"jdk{release}" / "lib" / "jvm"
    return {"CONDA_PREFIX": str(home.parents[1]), "JAVA_HOME": str(home), "PATH": f"{home}/bin:{os.environ['PATH']}"}


def tool(release, name, *arguments, **settings):
    return run(COMPILERS / f"jdk{release}" / "bin" / name, *arguments, env=environment(release), **settings).check()


def compare(release, images, *arguments, stdin=""):
    expected = tool(release, "java", *LIKE_BAREBEAN, *arguments, stdin=stdin).stdout
    for image in images:
        assert barebean("run", *image, *arguments, stdin=stdin).check().stdout == expected


@pytest.mark.parametrize("release, name", [(21, "Java21"), (25, "Java21"), (25, "Java25")])
def test_new_features(tmp_path, release, name):
    tool(release, "javac", "-Xlint:all", "-Werror", "-d", tmp_path, HERE / f"{name}.java")
    compare(release, [CHECKED, OPEN, SEALED, AOT], "-cp", tmp_path, name, stdin="Ada\n")


@pytest.mark.parametrize("target", ["1.8", "21"])
def test_kotlin(tmp_path, target):
    jar = tmp_path / "everyday.jar"
    tool(25, "kotlinc", "-Werror", "-jvm-target", target, "-include-runtime", "-no-reflect", "-d", jar,
         HERE / "Everyday.kt", timeout=900)
    # What this reaches of Kotlin's library is too large for any board's open image.
    compare(25, [CHECKED, SEALED, AOT], "-jar", jar)


def unexplained_lines(result, newer, java17):
    """What a compiler decides is as on its own JDK. What the library decides, such as a float's digits, is as in 17."""
    lines = itertools.zip_longest(*(each.stdout.splitlines() for each in (result, newer, java17)))
    return [(line, *right) for line, *right in lines if line not in right]


@pytest.mark.parametrize("compiler", [21, 25, "ecj"])
def test_language_programs(tmp_path, compiler):
    arguments = ["-nowarn", "-encoding", "UTF-8", "-d", tmp_path, *(program.path for program in LANGUAGE)]
    if compiler == "ecj":
        run("ecj", "-17", "-proc:none", *arguments).check()
    else:
        tool(compiler, "javac", *arguments)
    for program in LANGUAGE:
        oracle = "java" if compiler == "ecj" else COMPILERS / f"jdk{compiler}" / "bin" / "java"
        expected = run(oracle, *QUICK_START, *LIKE_BAREBEAN, *program.openjdk_arguments(tmp_path), stdin=program.stdin)
        for image in (OPEN, SEALED):
            result = barebean("run", *image, *program.barebean_arguments(tmp_path), stdin=program.stdin)
            assert result.status == expected.status, result
            assert unexplained_lines(result, expected, program.expected()) == [], result


@pytest.mark.parametrize("release", [21, 25])
def test_building_with_a_newer_jdk(tmp_path, release):
    settings = {"env": environment(release), "timeout": 1800}
    run("make", "-C", ROOT, f"BUILD={tmp_path}", "command", "library", "board-mps2-an385", **settings).check()
    source = HERE / f"Java{release}.java"
    expected = tool(release, "java", source, stdin="Ada\n").stdout
    for image in (OPEN, SEALED):
        result = run(tmp_path / "bin" / "barebean", "run", *image, source, stdin="Ada\n", **settings)
        assert result.check().stdout == expected
