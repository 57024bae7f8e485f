"""The JDK's locales give OpenJDK's numbers, money, names and cases."""

import random
from pathlib import Path

import pytest

from harness import BUILD, barebean, compile_java, java

NAMES = (BUILD / "lib/barebean/regions/names.txt").read_text().splitlines()
TAGS = [line.split()[1] for line in NAMES if line.startswith("locale ")]
SYSTEMS = ["latn", "arab", "arabext", "deva", "thai", "fullwide"]


def compare(listed, *arguments):
    classes = compile_java(Path(__file__).with_name("Survey.java"))
    expected = java("-cp", classes, "Survey", *arguments).check().stdout
    found = barebean("run", "--board", "host", "--locales", listed, "-cp", classes, "Survey", *arguments).check().stdout
    assert found.splitlines() == expected.splitlines()
    assert found.count("\n== ") + 1 == (len(TAGS) if arguments == ("all",) else len(arguments))


def mixed_tags(count):
    """A locale's language and script with another's country, which the JDK mostly has no locale for."""
    chance = random.Random(11)
    countries = sorted({part for tag in TAGS for part in tag.split("-")[1:] if len(part) == 2} - {"NY"})
    stems = [tag for tag in TAGS if all(len(part) == 4 for part in tag.split("-")[1:]) and tag != "und"]
    endings = ["", "", "", "-u-cu-chf", "-u-rg-chzzzz", *(f"-u-nu-{system}" for system in SYSTEMS)]
    return [f"{chance.choice(stems)}-{chance.choice(countries)}{chance.choice(endings)}" for _ in range(count)]


def test_a_sample():
    tags = ["und", "en-US-POSIX", "de-AT", "he-IL", "fa", "zh-TW", "lt", *random.Random(7).sample(TAGS, 25),
            *mixed_tags(15)]
    compare(",".join(tags), *tags)


@pytest.mark.soak
def test_every_locale():
    compare("all", "all")


@pytest.mark.soak
def test_mixed_locales():
    tags = mixed_tags(1000)
    compare(",".join(tags), *tags)
