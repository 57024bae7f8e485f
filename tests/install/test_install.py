"""Installations, used from outside the checkout."""

import os
import shutil
import zipfile

import pytest

from harness import BUILD, ROOT, barebean, run

GREETING = "Hello from Java on a Cortex-M\n"

# The suite has built everything already, and other tests are using it.
MAKE = ["make", "-C", ROOT, f"BUILD={os.path.relpath(BUILD, ROOT)}"]
APART_FROM_MAKE = {"MAKEFLAGS": ""}


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def check_installation(prefix, tmp_path):
    before = snapshot(prefix)
    folder = tmp_path / "mes données"
    folder.mkdir()
    shutil.copy(ROOT / "examples" / "hello" / "Hello.java", folder)
    (folder / "link").symlink_to(prefix / "bin" / "barebean")
    for options in ([], ["--sealed", "--board", "microbit"]):
        assert run(folder / "link", "run", *options, "Hello.java", cwd=folder).check().stdout == GREETING
    assert snapshot(prefix) == before

    assert "picolibc" in (prefix / "share/doc/barebean/notices/picolibc-arm-none-eabi.txt").read_text()
    assert (prefix / "share/bash-completion/completions/barebean").is_file()
    assert list(prefix.glob("share/man/man1/barebean.1*")) and not list(prefix.glob("lib/**/boards/host*"))
    settings = [path for path in prefix.glob("lib/barebean/**/*") if path.suffix in (".ld", ".mk")]
    assert settings and [path for path in settings if str(ROOT) in path.read_text()] == []
    assert not any(path.is_symlink() for path in before)


def test_install_move_and_uninstall(tmp_path):
    stage = tmp_path / "stage é"
    run(*MAKE, "install-files", f"DESTDIR={stage}", "PREFIX=/opt/bb", env=APART_FROM_MAKE).check()
    prefix = (stage / "opt" / "bb").rename(tmp_path / "moved, é")
    check_installation(prefix, tmp_path)
    run(*MAKE, "uninstall", f"PREFIX={prefix}", env=APART_FROM_MAKE).check()
    assert [path for path in prefix.rglob("*") if path.is_file()] == []


def check_package(package, tmp_path):
    depends = run("dpkg-deb", "--field", package, "Depends").check().stdout
    assert all(name in depends for name in ("libelf", "libglib", "libjansson", "libserialport", "libzip"))
    assert all(name in depends for name in ("qemu-system-arm", "gcc-arm-none-eabi", "picolibc", "python3", "jdk"))
    run("dpkg-deb", "--extract", package, tmp_path / "root").check()
    check_installation(tmp_path / "root" / "usr", tmp_path)


def test_debian_package(tmp_path):
    package = tmp_path / "barebean.deb"
    run(*MAKE, "deb-file", f"DEB={package}", "DEB_COMPRESSION=none", env=APART_FROM_MAKE).check()
    check_package(package, tmp_path)


@pytest.mark.soak
def test_package_from_a_fresh_clone(tmp_path):
    clone = tmp_path / "clone"
    run("git", "clone", "--quiet", ROOT.as_uri(), clone).check()
    run("make", "-C", clone, "deb", f"DEB={tmp_path}/barebean.deb", env=APART_FROM_MAKE, timeout=1800).check()
    shutil.rmtree(clone)
    check_package(tmp_path / "barebean.deb", tmp_path)


def test_api_artifacts():
    folder, = (BUILD / "lib/barebean/maven/barebean/barebean-api").iterdir()
    for suffix, extension in [("", "class"), ("-sources", "java"), ("-javadoc", "html")]:
        names = zipfile.ZipFile(folder / f"barebean-api-{folder.name}{suffix}.jar").namelist()
        assert f"barebean/DigitalOutput.{extension}" in names
        assert [name for name in names if name.startswith(("java/", "barebean/vm/", "barebean/internal/"))] == []


@pytest.mark.parametrize("board", ["lm3s6965evb", "microbit", "mps2-an385", "stm32vldiscovery"])
def test_a_new_project_passes_its_own_test(tmp_path, board):
    project = tmp_path / "Mon Clignotant é"
    barebean("new", project, "--board", board).check()
    path = {"PATH": f"{BUILD / 'bin'}:{os.environ['PATH']}", **APART_FROM_MAKE}
    assert f"Blinking on {board}\n" in run("make", "test", cwd=project, env=path).check().stdout
    assert "make test" in (project / ".github/workflows/test.yml").read_text()
    assert "<artifactId>mon-clignotant</artifactId>" in (project / "pom.xml").read_text()


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "Makefile").write_text("mine")
    assert "already exists" in barebean("new", tmp_path).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_maven_builds_a_new_project(tmp_path):
    """Offline, with Debian's plug-ins. Only the project's own repository has the API."""
    barebean("new", tmp_path / "blink", "--board", "lm3s6965evb").check()
    run("cp", "--recursive", "--symbolic-link", "/usr/share/maven-repo", tmp_path / "repository").check()
    run("mvn", "--offline", "--batch-mode", "-Daether.offline.protocols=file",
        f"-Dmaven.repo.local={tmp_path / 'repository'}", "compiler:compile", "jar:jar", cwd=tmp_path / "blink",
        env={"MAVEN_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}).check()
    result = barebean("run", "--board", "lm3s6965evb", "--scenario", "src/test/blink.scenario", "target/blink.jar",
                      cwd=tmp_path / "blink").check()
    assert result.stdout == "Blinking on lm3s6965evb\n"
