"""The manual's code samples compile, and its links lead somewhere."""

import re
import shutil

import pytest
from PIL import Image

from harness import BUILD, ROOT, barebean, compile_java, run
from harness.jdk import Compilation, compile_all

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md")),
         *sorted((ROOT / "examples").rglob("*.md"))]
IMPORTS = "".join(f"import {package}.*;" for package in [
    "barebean", "barebean.devices", "barebean.net",
    "java.io", "java.lang.reflect", "java.net", "java.nio.charset", "java.security", "java.security.cert",
    "java.security.spec", "java.text", "java.time", "java.time.format", "java.util", "java.util.concurrent",
    "javax.net.ssl"])


def samples(language):
    return {f"{page.stem}-{number}": sample for page in PAGES
            for number, sample in enumerate(re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text()), 1)}


def java_compilation(sample):
    """A sample is a whole file, or members of a class, or statements. Only the last two get imports."""
    if declared := re.fullmatch(r"(?s)(?:(?:import|package|/| \*)[^\n]*\n|\n)*(?:\w+ )*?class (\w+).*\n}\n", sample):
        return Compilation({f"{declared[1]}.java": sample.encode()})
    if not re.search(r"(?m)^(private|public|static) ", sample):
        sample = f"void sample() throws Exception {{\n{sample}}}"
    return Compilation({"Sample.java": f"{IMPORTS} class Sample {{\n{sample}}}".encode()})


def test_java_samples_compile():
    compilations = {name: java_compilation(sample) for name, sample in samples("java").items()}
    compile_all(list(compilations.values()))
    assert compilations
    assert {name: each.messages for name, each in compilations.items() if (each.folder / "failed").exists()} == {}


@pytest.mark.parametrize("name", samples("c"))
def test_c_samples_compile(name):
    run("arm-none-eabi-gcc", "--specs=picolibc.specs", "-mcpu=cortex-m3", "-fsyntax-only", "-Wall", "-Werror",
        "-I", ROOT, "-I", BUILD / "lib/barebean/include", "-x", "c", "-", stdin=samples("c")[name]).check()


@pytest.mark.parametrize("name", samples("scenario"))
def test_scenario_samples_are_accepted(tmp_path, name):
    """A file is checked whole before the board starts. An added first step then ends the run."""
    lines = samples("scenario")[name].splitlines()
    setup = [line for line in lines if line.startswith(("version", "attach"))]
    steps = [*setup, "expect exit 99", *(line for line in lines if line not in setup)]
    (tmp_path / "a.scenario").write_text("\n".join(steps))
    classes = compile_java(ROOT / "examples" / "hello" / "Hello.java")
    result = barebean("run", "--board", "lm3s6965evb", "--scenario", "a.scenario", "-cp", classes, "Hello",
                      cwd=tmp_path)
    assert "'expect exit 99' failed" in result.stderr


def anchors(page):
    return [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in re.findall(r"(?m)^#+ (.*)", page)]


def test_links_lead_somewhere():
    broken = []
    for page in PAGES:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target.read_text())):
                broken.append((page.name, path, anchor))
    assert broken == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_readme_shows_the_example_and_its_picture(tmp_path):
    readme = (ROOT / "README.md").read_text()
    folder = shutil.copytree(ROOT / "examples" / "thermometer", tmp_path / "thermometer")
    assert samples("java")["README-1"] == (folder / "Thermometer.java").read_text()
    assert (folder / "thermometer.scenario").read_text().endswith(samples("scenario")["README-1"])
    ran, built = (barebean(*line.split(), cwd=folder).check() for line in re.findall(r"(?m)^barebean (.*)", readme))
    assert ran.stdout == "23 °C\n" and (folder / "thermometer.hex").exists() and "Flash" in built.stdout
    taken, shown = (Image.open(place / "thermometer.png").tobytes() for place in (folder, ROOT / "docs" / "images"))
    assert taken == shown
