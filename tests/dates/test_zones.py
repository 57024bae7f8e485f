"""Which zones an image holds, what they cost, and every zone and locale against OpenJDK."""

import re
from pathlib import Path

import pytest

from harness import BUILD, ROOT, barebean, compile_java, java
from harness.programs import Program

HOST = ["run", "--board", "host"]
REGIONS = BUILD / "lib" / "barebean" / "regions"

# The arguments are unknown to the choice of zones.
LOOK_UP = """import java.util.*; public class Main { public static void main(String[] a) {
    for (String id : a) {
        try {
            TimeZone zone = TimeZone.getTimeZone(id);
            System.out.println(zone.getID() + " " + zone.getOffset(1720000000000L) / 60000);
        } catch (UnsupportedOperationException e) {
            System.out.println(e.getMessage());
        }
    }
} }"""


def program(statements):
    return compile_java({"Main.java": "import java.text.*; import java.util.*; public class Main {"
                                      f"public static void main(String[] a) throws Exception {{ {statements} }} }}"})


def left_out(zone):
    return f"the zone {zone} is not in this image; add it with --zones {zone}"


@pytest.mark.parametrize("kind", [[], ["--sealed"]])
def test_a_real_zone_that_was_left_out_throws(kind):
    result = barebean(*HOST, *kind, "--zones", "Asia/K*", "-cp", compile_java({"Main.java": LOOK_UP}), "Main",
                      "Asia/Kolkata", "Asia/Tokyo", "EST", "Asia/Atlantis", "UTC", "GMT-8").check()
    assert result.stdout.splitlines() == [
        "Asia/Kolkata 330", left_out("Asia/Tokyo"), left_out("EST"), "GMT 0", "UTC 0", "GMT-08:00 -480"]


@pytest.mark.parametrize("zone", ["Europe/Berlin", "GMT+5:30", "Nowhere"])
def test_the_default_zone_reaches_code_that_makes_no_zone(zone):
    classes = program('System.out.println(new Date(1720000000000L) + String.format(" %tR %<tz", 1720000000000L));')
    arguments = [f"-Duser.timezone={zone}", "-cp", classes, "Main"]
    assert barebean(*HOST, "--sealed", *arguments).check().stdout == java(*arguments).stdout


def test_a_program_may_set_the_property_itself():
    classes = program('System.setProperty("user.timezone", "Asia/Tokyo"); System.out.print(new Date(0));')
    assert barebean(*HOST, "--sealed", "-cp", classes, "Main").check().stdout == "Thu Jan 01 09:00:00 JST 1970"


def test_a_sandbox_may_use_the_default_zone():
    classes = program("System.setSecurityManager(new SecurityManager()); System.out.print(new Date(0));")
    result = barebean(*HOST, "-Duser.timezone=Asia/Tokyo", "-cp", classes, "Main").check()
    assert result.stdout == "Thu Jan 01 09:00:00 JST 1970"


def test_parsing_names_the_zone_that_it_lacks():
    classes = program('System.out.print(new SimpleDateFormat("y z").parse(a[0]).getTime());')
    assert left_out("America/Los_Angeles") in barebean(*HOST, "-cp", classes, "Main", "2024 PDT").stderr
    assert "Unparseable date" in barebean(*HOST, "-cp", classes, "Main", "2024 QQT").stderr
    mended = barebean(*HOST, "--zones", "America/Los_Angeles", "-cp", classes, "Main", "2024 PDT").check()
    assert mended.stdout == "1704092400000"


def test_the_names_of_all_zones_come_unless_zones_are_listed():
    classes = program("""String[][] rows = new DateFormatSymbols().getZoneStrings();
        Arrays.sort(rows, Comparator.comparing(row -> row[0]));
        System.out.print(rows.length + " " + rows[0][1] + " " + Arrays.deepHashCode(rows));""")
    assert barebean(*HOST, "-cp", classes, "Main").check().stdout == java("-cp", classes, "Main").stdout
    listed = barebean(*HOST, "--zones", "Asia/Tokyo", "-cp", classes, "Main").check()
    assert listed.stdout.startswith("4 Japan Standard Time ")


def test_a_library_that_lists_the_names_of_zones_fits_a_pico():
    jar = "/usr/share/java/commons-lang3.jar"
    classes = compile_java({"Main.java": """class Main { public static void main(String[] a) {
        System.out.print(org.apache.commons.lang3.time.DateFormatUtils.format(
            1720000000000L, "EEE HH:mm z", java.util.TimeZone.getTimeZone("Europe/Berlin"))); } }"""}, class_path=[jar])
    result = barebean("run", "--board", "pico", "--sealed", "-cp", f"{classes}:{jar}", "Main").check()
    assert result.stdout == java("-cp", f"{classes}:{jar}", "Main").stdout == "Wed 11:46 CEST"


@pytest.mark.parametrize("tag", ["ja-JP-u-ca-japanese", "ja-JP-x-lvariant-JP", "en-u-ca-buddhist", "en-u-tz-deber"])
def test_a_calendar_that_is_absent_is_refused(tag):
    classes = program(f'Calendar.getInstance(Locale.forLanguageTag("{tag}"));')
    result = barebean(*HOST, "-cp", classes, "Main")
    assert re.search("UnsupportedOperationException: .* is not supported", result.stderr)


@pytest.mark.parametrize("statement", ['String.format("%d".trim(), 5L)', 'String.format(Locale.US, "%d".trim(), 5L)',
                                       "new Date(0)"])
def test_printing_a_long_or_a_date_links_no_zone_or_calendar(statement):
    size = barebean("size", "--board", "pico", "-cp", program(f"System.out.print({statement});"), "Main").check()
    assert "FormatTimes" in size.stdout
    assert not re.findall(r"\S*(?:Zone|Calendar|DateNames)\S*", size.stdout)


def test_printing_a_date_fits_the_smallest_method_area():
    result = barebean("run", "--board", "microbit", "-cp", program("System.out.print(new Date(0));"), "Main")
    assert result.check().stdout == "Thu Jan 01 00:00:00 UTC 1970"


def test_the_rows_hold_all_of_each_zones_rules():
    classes = compile_java(Path(__file__).with_name("RebuildRules.java"))
    lines = java("-cp", classes, "RebuildRules", REGIONS / "Zones.jar").check().stdout.splitlines()
    assert len(lines) > 600
    assert [line for line in lines if not line.endswith(" true")] == []


def compare(name, options, *arguments):
    classes = Program(ROOT / "tests" / "programs" / "dates" / f"{name}.java").compilation.classes()
    actual = barebean(*HOST, "-Xmx4m", *options, "-cp", classes, name, *arguments, timeout=900).check()
    assert actual.stdout.splitlines() == java("-cp", classes, name, *arguments).check().stdout.splitlines()


@pytest.mark.soak
def test_every_zone():
    compare("ZoneOffsets", ["--zones", "all"], "all")


@pytest.mark.soak
@pytest.mark.parametrize("part", range(8))
def test_every_locale(part):
    names = (REGIONS / "names.txt").read_text()
    tags = [tag for tag in re.findall(r"^locale (.*)$", names, re.MULTILINE) if tag != "ja-JP-JP"][part::8]
    compare("DateLocales", ["--locales", ",".join(tags)], *tags)
