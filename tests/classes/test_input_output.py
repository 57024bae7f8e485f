"""What java.net and logging do where a board differs from a PC, and what a program that logs pays for."""

import pytest

from harness import barebean, compile_java, java


def program(body):
    return compile_java({"Main.java": f"""
import java.util.logging.*;
public class Main {{ public static void main(String[] arguments) throws Exception {{ {body} }} }}"""})


def logging_program(message, *parameters):
    return program(f"""
        LogRecord entry = new LogRecord(Level.INFO, {message});
        entry.setInstant(java.time.Instant.ofEpochSecond(1_700_000_000));
        entry.setLoggerName("pump");
        entry.setParameters(new Object[] {{{", ".join(parameters)}}});
        System.out.print(new SimpleFormatter().format(entry));""")


def run_on_host(classes, *options):
    return barebean("run", "--board", "host", *options, "-cp", classes, "Main").check().stdout


def test_an_ftp_url_cannot_be_opened():
    classes = program("""
        try { new java.net.URL("ftp://127.0.0.1/").openStream(); }
        catch (java.io.IOException e) { System.out.print(e); }""")
    assert "UnknownServiceException: Barebean cannot open ftp URLs" in run_on_host(classes)


def test_an_accent_that_cannot_be_composed_is_refused():
    classes = program(r"""
        System.out.println(new java.net.URI("/\u00e9").toASCIIString());
        try { new java.net.URI("/e\u0301").toASCIIString(); }
        catch (UnsupportedOperationException e) { System.out.print(e.getMessage()); }""")
    assert run_on_host(classes).startswith("/%C3%A9\ncannot normalize the character at index 2")


@pytest.mark.parametrize("options", [
    ["-Djava.util.logging.SimpleFormatter.format=%1$tF %1$tT %4$s %3$s: %5$s%6$s%n"],
    ["-Djava.util.logging.SimpleFormatter.format=%7$s"],
    ["-Duser.timezone=Asia/Tokyo"],
])
def test_the_launch_settings_shape_a_record(options):
    classes = logging_program('"{0} of {1}"', "-1234567", "2.0625")
    expected = java("-Duser.timezone=UTC", *options, "-cp", classes, "Main").check().stdout
    assert run_on_host(classes, *options) == expected


def test_a_type_that_the_command_could_not_see_is_pointed_out():
    classes = logging_program('"{0".concat(",number,#}")', "1234")
    assert "INFO: 1,234 [types ignored: " in run_on_host(classes)


def test_plain_parameters_link_no_formats():
    classes = program('Logger.getLogger("pump").log(Level.INFO, "{0} of {1}", new Object[] {arguments.length, "x"});')
    sizes = barebean("size", "--board", "microbit", "-cp", classes, "Main").check().stdout
    assert "java.util.logging" in sizes
    assert not [name for name in ("java.text", "java.util.Formatter", "java.util.TimeZone") if name in sizes]
