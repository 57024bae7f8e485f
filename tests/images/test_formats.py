"""An image holds only what its formats need of Formatter, and prints what OpenJDK prints."""

import ctypes
import itertools
import json
import random

import pytest
from harness import ROOT, barebean, compile_java, java, run

IMPORTS = "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*;"
COMMON = IMPORTS + """
public class Common {
    interface Log { String log(String format, Object... values); }
    record Column(String title, String format) {}
    static class Plain implements Log {
        public String log(String format, Object... values) { return format; }
    }
    static class Formatting extends Plain {
        public String log(String format, Object... values) { return String.format(format, values); }
    }
    enum Unit {
        PERCENT("%d%%");
        final String format;
        Unit(String format) { this.format = format; }
    }
    static class Fixed { static final Column COLUMN = new Column("", "%1$-+4d|"); }
    static final String[] TABLE = {"%o", "%+d"};
    public static String field = "%05d";
    public String own = "%d";

    static String computed() { return new StringBuilder("x%").reverse().toString(); }
    static String choose(boolean first) { return first ? "%b" : "%h"; }
    public static String wrap(long unused, String format, int depth) {
        return depth > 0 ? wrap(unused, format, depth - 1) : String.format(format, 255);
    }
    static void show(Supplier<?> text) {
        try {
            System.out.println("[" + text.get() + "]");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
    static void each(String format) {
        Formattable custom = (to, flags, width, precision) -> ((StringBuilder) to.out()).append(flags + ":" + width);
        Object[] samples = {0, -1234567, 65, 0x110000, Long.MIN_VALUE, (short) -2, (byte) 127, 'ß', "straße", true,
            null, new BigInteger("-123456789012345678901"), new BigDecimal("-1234.5E+3"), 0.0, -0.000012345,
            999999.95, 1e21, 2.5f, Double.NaN, Double.NEGATIVE_INFINITY, Optional.of(1)};
        for (Object sample : samples) {
            show(() -> String.format(format, sample, sample));
        }
        show(() -> String.format(format));
        show(() -> String.format(format, (Object[]) null));
        if (format.endsWith("s")) {
            show(() -> String.format(format, custom, custom));
        }
    }
}"""
FAULT = "DuplicateFormatFlagsException"
TELLTALES = [FAULT, "FormatDigits", "FormatTimes", "StringCase", "IllegalFormatCodePointException"]

# Each route carries a format whose parts no other has, so one that the linker overlooks prints wrongly.
FOLLOWED = r"""
    System.out.printf("%s%n", "a");
    System.out.format(Locale.ROOT, "%c|", 'c');
    new PrintWriter(System.out, true).printf("%-4d|", 1);
    show(() -> "%,d".formatted(1234567));
    show(() -> new Formatter().format(words.length > 0 ? "% d" : "%(d", -1));
    show(() -> wrap(0, "%#x", 3));
    show(() -> String.format(choose(words.length > 0), "a"));
    for (Log log : new Log[] {new Plain(), new Formatting()}) {
        show(() -> log.log("%2$d", 1, 2));
    }
    Function<Object[], String> bound = "%.1s"::formatted;
    show(() -> bound.apply(new Object[] {"ab"}));
    Log reference = String::format;
    show(() -> reference.log("%X", 255));
    Column column = new Column(computed(), "%e");
    show(() -> column.title() + String.format(column.format(), 1.5));
    show(() -> String.format(field, 1));
    field = "%a";
    show(() -> String.format(field, 1.5));
    for (String format : TABLE) {
        show(() -> String.format(format, 8));
    }
    String caught = "%d";
    try {
        caught = "%g";
        System.out.println(words[0]);
        caught = null;
    } catch (RuntimeException e) {
        System.out.println(String.format(caught, 1.5));
    }
    show(() -> String.format(null));
    Formattable nested = (to, flags, width, precision) -> to.format("%S", "ß");
    show(() -> String.format("%s", nested));"""

# Beside a constant %d, each gets %x to the formatter in a way that proves nothing.
UNKNOWN = {
    "Computed": "show(() -> wrap(0, words.length > 0 ? \"%d\" : computed(), 1));",
    "Reflected": """System.out.println(String.class.getMethod("format", String.class, Object[].class)
        .invoke(null, "%x", new Object[] {255}));""",
    "ReflectedOverride": """System.out.println(Log.class.getMethod("log", String.class, Object[].class)
        .invoke(new Formatting(), "%x", new Object[] {255}));""",
    "ReflectedField": """Common holder = new Common(); Common.class.getField("own").set(holder, "%x");
        show(() -> String.format(holder.own, 255));""",
    "WrittenTable": "String[] all = {\"%d\"}; Arrays.fill(all, \"%x\"); show(() -> String.format(all[0], 255));",
}
MORE_UNKNOWN = {
    "Joined": "show(() -> String.format(\"%\" + (words.length + 4) + \"x\", 255));",
    "Listed": "show(() -> String.format(List.of(\"%x\").get(0), 255));",
    "Stored": "field = computed(); show(() -> String.format(field, 255));",
    "ReflectedStatic": "Common.class.getField(\"field\").set(null, \"%x\"); show(() -> String.format(field, 255));",
    "ReflectedWrapper": """System.out.println(Common.class.getMethod("wrap", long.class, String.class, int.class)
        .invoke(null, 0L, "%x", 0));""",
    "Referenced": "BiFunction<String, Object[], String> f = String::format;"
                  "show(() -> f.apply(computed(), new Object[] {255}));",
    "Mapped": "List.of(\"%x\").stream().map(format -> format.formatted(255)).forEach(System.out::println);",
    "Thrown": "try { throw new Error(\"%x\"); } catch (Error e) { System.out.printf(e.getMessage(), 255); }",
    "Proxied": """Log log = (Log) java.lang.reflect.Proxy.newProxyInstance(Log.class.getClassLoader(),
        new Class<?>[] {Log.class}, (proxy, method, given) -> computed());
        show(() -> String.format(log.log("%d"), 255));""",
    "ManyLocals": "".join(f"long local{i} = words.length;" for i in range(140)) +
                  "String far = computed(); System.out.printf(far, 255);",
}


def check_programs(bodies, tmp_path, options=(), board="mps2-an385", kind=("--sealed",)):
    """Runs each, and returns for each the telltale classes that its image names."""
    sources = {f"{name}.java": f"{IMPORTS} public class {name} extends Common {{"
                               f" public static void main(String[] words) throws Exception {{ {body} }} }}"
               for name, body in bodies.items()}
    calls = "".join(f'{name}.main(words); System.out.print("<end>");' for name in bodies)
    oracle = f"class All {{ public static void main(String[] words) throws Exception {{ {calls} }} }}"
    classes = compile_java({**sources, "Common.java": COMMON, "All.java": oracle})
    held = {}
    for name, expected in zip(bodies, java(*options, "-cp", classes, "All").check().stdout.split("<end>")):
        image = tmp_path / f"{name}.elf"
        barebean("build", *kind, "--board", board, *options, "-o", image, "-cp", classes, name).check()
        assert barebean("run", "--board", board, image).check().stdout == expected, bodies[name]
        held[name] = {each for each in TELLTALES if f"/{each}".encode() in image.read_bytes()}
    return held


def with_formats(*formats):
    return "".join(f"each({json.dumps(each)});" for each in formats)


def beside_a_constant(bodies):
    return {name: 'System.out.printf("%d", 1);' + body for name, body in bodies.items()}


def test_formats_are_followed_or_keep_everything(tmp_path):
    held = check_programs({
        "Followed": FOLLOWED,
        "Least": with_formats("%d", "é%s"),
        "Usual": with_formats("%-8s|%5d%n", "%.2f%%", "%02X"),
        "Malformed": with_formats("%d", "a%d%--5d", "%#s", "%"),
        "InFlash": "System.out.printf(Unit.PERCENT.format, 5); System.out.printf(Fixed.COLUMN.format(), 5);",
        **beside_a_constant(UNKNOWN)}, tmp_path)
    assert [name for name in held if FAULT in held[name]] == ["Malformed", *UNKNOWN]
    assert held["Least"] == set()
    assert held["Usual"] == {"FormatDigits"}


def test_collections_and_a_format_bring_nothing_that_they_cannot_use():
    classes = compile_java(ROOT / "bench" / "footprint" / "Tally.java")
    held = set(barebean("size", "--board", "microbit", "-cp", classes, "Tally").check().stdout.split())
    assert "java.util.Formatter" in held
    assert not held & {"barebean.vm.Initializer", "java.util.FormatterClosedException", "java.lang.StringCase"}


@pytest.mark.parametrize("kind", [[], pytest.param(["--linked"], marks=pytest.mark.soak),
                                  pytest.param(["--tailor"], marks=pytest.mark.soak)])
def test_a_module_for_open_firmware_is_cut_down_too(tmp_path, kind):
    held = check_programs(beside_a_constant({
        "Small": 'System.out.printf("%-4s|%03x%n", "a", 10); show(() -> String.format("%d", "a"));',
        "Computed": UNKNOWN["Computed"],
    }), tmp_path, board="lm3s6965evb", kind=kind)
    assert [name for name in held if FAULT in held[name]] == ["Computed"]


@pytest.mark.soak
def test_open_firmware_may_reflect_on_a_method_by_a_computed_name(tmp_path):
    body = """String name = new StringBuilder("dettamrof").reverse().toString();
        System.out.println(name.getClass().getMethod(name, Object[].class)
            .invoke("%x", (Object) new Object[] {255}));"""
    check_programs(beside_a_constant({"Named": '"%d".formatted(1);' + body}), tmp_path, board="netduinoplus2", kind=())


@pytest.mark.soak
def test_more_formats_that_keep_everything(tmp_path):
    assert all(FAULT in classes for classes in check_programs(beside_a_constant(MORE_UNKNOWN), tmp_path).values())


def specifiers(flag_sets):
    letters = [*"bBhHsScCdoxXeEfgGaAn%DFNOy-", "tY", "TB", "tx", "t", ""]
    return ["%" + "".join(parts) for parts in
            itertools.product(["", "1$", "0$"], flag_sets, ["", "12"], ["", ".3", ".03", "."], letters)]


@pytest.mark.soak
@pytest.mark.parametrize("options", [[], ["-Duser.language=tr"], ["-Duser.language=de", "-Duser.country=CH"]])
def test_each_specifier_alone_in_an_image(tmp_path, options):
    chosen = random.Random(len(options))
    formats = [*(f"%{letter}" for letter in "bBhHsScCdoxXeEfgGaAn%"), "%s%<s", "%2$s",
               "%1$-5s", "%.02f", "%,-12d", "%+d", "% d", "%(d", "%,d", "%012d", "%#o", "%#.0f",
               "%(,012.1f", "%+.3E", "%,g", "%-5%", "%.2b"]
    # OpenJDK pads %a with zeros before it has applied the precision, and the samples are no times.
    formats += chosen.sample([each for each in specifiers(["", *"-#+ 0,("]) if not set(each) & set("aAtT")], 20)
    bodies = {f"Alone{i}": with_formats(each) for i, each in enumerate(formats)}
    check_programs({**bodies, "Time": 'show(() -> String.format("%1$-6tH %<TB", new Date(1L << 40)));'}, tmp_path,
                   ["-Duser.timezone=UTC", *options])


JUDGE = """
import java.util.*;
class Judge {
    public static void main(String[] words) {
        StringBuilder verdicts = new StringBuilder();
        for (String format : new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).lines().toList()) {
            try {
                String.format(format, new Object[] {null});
                String.format(format, "oxX".indexOf(format.charAt(format.length() - 1)) < 0 ? null : (Object) 1);
                String.format(format);
                verdicts.append("plain ");
            } catch (MissingFormatArgumentException e) {
                verdicts.append(e.getFormatSpecifier().equals(format) ? "plain " : "respelt ");
            } catch (IllegalFormatException e) {
                verdicts.append("fault ");
            }
        }
        System.out.print(verdicts);
    }
}"""


class Text(ctypes.Structure):
    _fields_ = [("bytes", ctypes.c_char_p), ("length", ctypes.c_uint32)]


@pytest.mark.parametrize("most_flags", [1, pytest.param(3, marks=pytest.mark.soak)])
def test_the_linker_passes_no_format_that_openjdk_refuses_or_respells(tmp_path, most_flags):
    library = tmp_path / "format_texts.so"
    run("cc", "-shared", "-fPIC", "-I", ROOT, "-o", library, ROOT / "linker/link/format_texts.c").check()
    parts_of = ctypes.CDLL(str(library)).format_texts_parts
    flag_sets = {"".join(each) for each in itertools.product(["", *"-#+ 0,("], repeat=most_flags)}
    formats = specifiers(sorted(flag_sets | {"-0", "+ ", "++", ",-", "-,"})) + ["%2147483648d", "%.2147483648f"]
    verdicts = java("-cp", compile_java({"Judge.java": JUDGE}), "Judge", stdin="\n".join(formats)).check().stdout
    for each, verdict in zip(formats, verdicts.split(), strict=True):
        parts = parts_of(Text(each.encode(), len(each)))
        found = "fault" if parts & 1 else "respelt" if parts & 2 else "plain"
        # Where no argument is taken, nothing shows the spelling.
        assert found == verdict or (found, verdict) == ("respelt", "plain") and each[-1] in "n%", each
