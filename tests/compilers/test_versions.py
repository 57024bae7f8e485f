"""Every class file version, and the output of the Eclipse compiler."""

from pathlib import Path

import pytest

from harness import BUILD, barebean, java, make_jar, run
from harness.assembler import assemble
from harness.cases import expand

CLASSIC = Path(__file__).with_name("Classic.java")
IMAGES = pytest.mark.parametrize("image", [[], ["--sealed"]], ids=["open", "sealed"])


def chain_of_versions(path, versions):
    """Each class prints its version and calls the next."""
    source = [f""".class public V{version}, .version {version}, .method public static main ([LString;)V
        getstatic System.out:Ljava/io/PrintStream;, bipush {version}, invokevirtual java/io/PrintStream.println:(I)V
        {f"aload_0, invokestatic V{version + 1}.main:([LString;)V" * (version + 1 in versions)}, return"""
              for version in versions]
    return make_jar(path, assemble(expand("\n".join(source))))


@IMAGES
def test_versions_up_to_69_run_and_the_next_is_named(tmp_path, image):
    result = barebean("run", *image, "-cp", chain_of_versions(tmp_path / "a.jar", range(45, 71)), "V45")
    assert (result.status, result.stdout.split()) == (1, [str(version) for version in range(45, 70)])
    assert "UnsupportedClassVersionError: V70 was compiled for Java 26" in result.stderr


@pytest.mark.parametrize("source, target, version", [
    ("1.3", "1.1", 45), ("1.4", "1.4", 48), ("1.5", "1.5", 49), ("1.6", "1.6", 50), ("17", "17", 61),
])
def test_ecj(tmp_path, source, target, version):
    library = ["-bootclasspath", BUILD / "lib" / "barebean" / "classes.jar"] if version < 53 else []
    run("ecj", "-nowarn", "-proc:none", "-source", source, "-target", target, *library, "-d", tmp_path, CLASSIC).check()
    assert (tmp_path / "Classic.class").read_bytes()[7] == version
    if version == 45:
        assert " jsr " in run("javap", "-c", tmp_path / "Classic.class").stdout
    expected = java("-cp", tmp_path, "Classic").check().stdout
    for options in ["--board host-checked -XX:+CollectAlways", "--board mps2-an385", "--board mps2-an385 --sealed"]:
        assert barebean("run", *options.split(), "-cp", tmp_path, "Classic").check().stdout == expected
