"""A module beside the firmware's own: what the two share, and what code that arrives later finds in it."""

import shutil
import zipfile

import pytest

from harness import barebean, compile_java, java

KINDS = pytest.mark.parametrize("kind", [[], ["--linked"]], ids=["class-files", "linked"])


def main_of(body, others=""):
    return compile_java({"Main.java": f"""import java.util.*;
        public class Main {{ public static void main(String[] arguments) throws Exception {{ {body} }} }} {others}"""})


def run(board, classes, *options):
    return barebean("run", "--board", board, *options, "-cp", classes, "Main").check().stdout


def agrees(board, classes, *options):
    return run(board, classes, *options) == java("-cp", classes, "Main").check().stdout


@KINDS
def test_collections_run_on_the_microbit_and_take_no_method_area(kind):
    classes = main_of("""
        int before = barebean.MethodArea.freeBytes();
        Deque<String> jobs = new ArrayDeque<>(List.of("measure", "send", "sleep"));
        jobs.addFirst("wake");
        while (!jobs.isEmpty()) System.out.println(jobs.poll());
        System.out.println(before - barebean.MethodArea.freeBytes());""")
    *jobs, taken = run("microbit", classes, *kind).split()
    assert jobs == ["wake", "measure", "send", "sleep"]
    # One literal in a class file takes its link in a list.
    assert int(taken) <= (0 if kind else 100)


def test_a_linked_application_loads_no_class():
    classes = main_of("Runnable job = () -> System.out.println(new Main[0][0].length + \"!\"); job.run();")
    assert run("stm32f4discovery", classes, "--linked", "-verbose:class") == "0!\n"


@KINDS
def test_literals_and_array_classes_are_one_across_modules(kind):
    assert agrees("lm3s6965evb", main_of("""
        System.out.println("true" == String.valueOf(true));
        System.out.println(new String("only here").intern() == "only here");
        System.out.println("ab".toCharArray().getClass() == char[].class);
        System.out.println(new BitSet().toLongArray().getClass() == long[].class);"""), *kind)


@KINDS
@pytest.mark.parametrize("expression", ['"Ünï".equalsIgnoreCase("üNÏ")', '"straße".toUpperCase().length()',
                                        "Character.toLowerCase(0x3A3) + Character.toTitleCase(0x1C6)"])
def test_the_tables_of_case_travel_with_a_program_that_needs_them(kind, expression):
    assert agrees("lm3s6965evb", main_of(f"System.out.println({expression});"), *kind)


@KINDS
def test_statics_of_both_modules_outlast_collections(kind):
    assert agrees("lm3s6965evb", main_of("""
        Counter.names.add("first");
        Random first = new Random(1);
        System.gc();
        Counter.count += Collections.emptyList().size() + 1;
        System.out.println(Counter.names + " " + Counter.count + " " + Counter.LIMIT + " " + first.nextInt());""", """
        class Counter { static final long LIMIT = 1L << 40; static long count = 41;
                        static List<String> names = new LinkedList<>(); }"""), "-XX:+CollectAlways", *kind)


@KINDS
def test_a_method_that_the_module_adds_shows_in_its_own_class(kind):
    classes = main_of("""
        try { "a".repeat(-1); }
        catch (IllegalArgumentException e) {
            for (StackTraceElement frame : e.getStackTrace())
                System.out.println(frame.getClassName() + "." + frame.getMethodName());
        }""")
    assert run("lm3s6965evb", classes, *kind).split()[-2:] == ["java.lang.String.repeat", "Main.main"]
    uncaught = barebean("run", "--board", "microbit", *kind, "-cp", main_of('"a".repeat(-1);'), "Main")
    assert uncaught.status == 1 and "\tat java.lang.String.repeat(" in uncaught.stderr


@KINDS
def test_a_module_adds_constructors_which_are_not_inherited(kind):
    log = """class Log extends java.io.PrintStream {
        Log() throws Exception { super(System.out, true, "UTF-8"); }
        %s }"""
    classes = main_of("""
        new Log().println(new String(new int[] {104, 105}, 0, 2) + Comparator.<String>reverseOrder().compare("a", "b"));
        try { new Log(System.out, true, "UTF-8"); } catch (NoSuchMethodError e) { System.out.println("absent"); }""",
                      log % "Log(java.io.OutputStream out, boolean flushes, String name) { super(out); }")
    assert agrees("lm3s6965evb", f"{compile_java({'Log.java': log % ''})}:{classes}", *kind)


def test_the_compiler_on_the_chip_knows_what_a_linked_class_overrides():
    classes = main_of("""
        ArrayList<String> plain = new ArrayList<>(), odd = new ArrayList<>() {
            public boolean isEmpty() { return false; }
            public void ensureCapacity(int least) { add("grown"); }
        };
        for (ArrayList<String> list : List.of(plain, odd, plain)) {
            list.ensureCapacity(1);
            System.out.println(list.isEmpty() + " " + list);
        }""")
    assert agrees("mps2-an385", classes, "--linked", "-Xcomp")


def test_the_pico_knows_the_signatures_of_its_library():
    assert agrees("pico", main_of("System.out.println(ArrayList.class.getGenericSuperclass());"))


@KINDS
def test_equal_inputs_give_equal_modules(tmp_path, kind):
    classes = main_of("System.out.println(new TreeMap<>(Map.of(1, 2)));")
    for name in "one.bba", "other.bba":
        barebean("build", "--board", "lm3s6965evb", *kind, "-o", tmp_path / name, "-cp", classes, "Main").check()
    assert (tmp_path / "one.bba").read_bytes() == (tmp_path / "other.bba").read_bytes()


HOST = """
    public static class Device { public int level() { return 1; } public int unused() { return 7; } }
    public static void main(String[] arguments) throws Exception {
        byte[] bytes = System.in.readNBytes(System.in.read() << 8 | System.in.read());
        Class<?> type = new ClassLoader() { Class<?> define() { return defineClass(null, bytes, 0, bytes.length); } }
            .define();
        @SuppressWarnings("unchecked")
        var guest = (java.util.function.Function<java.util.List<String>, Device>) type.getConstructor().newInstance();
        java.util.List<String> list = new java.util.Vector<>();
        list.add("a");
        for (Device device : new Device[] {new Device(), guest.apply(list)}) System.out.println(device.level());
    }"""


def host_and_guest(action):
    """The guest's class file comes over the console, so the linker never sees it."""
    host = {"Main.java": f"public class Main {{ {HOST} }}"}
    both = compile_java(host, {"Guest.java": f"""import java.util.List;
        public class Guest extends Main.Device implements java.util.function.Function<List<String>, Main.Device> {{
            public int level() {{ return 2 + unused(); }}
            public Main.Device apply(List<String> list) {{ {action} return this; }}
        }}"""})
    guest = (both / "Guest.class").read_bytes()
    return compile_java(host), len(guest).to_bytes(2, "big") + guest


@KINDS
def test_a_class_that_arrives_later_extends_and_calls_the_application(kind):
    host, guest = host_and_guest("System.out.println(list.size());")
    program = ["--board", "stm32f4discovery", *kind, "--keep", "java.util.Vector#size", "-cp", host, "Main"]
    assert barebean("run", *program, stdin=guest).check().stdout == "1\n1\n9\n"


@KINDS
def test_it_never_passes_over_an_override_that_was_left_out(kind):
    host, guest = host_and_guest('System.out.println(list.lastIndexOf("a"));')
    program = ["--board", "stm32f4discovery", *kind, "-cp", host, "Main"]
    result = barebean("run", *program, stdin=guest)
    assert result.status == 1 and "add --keep 'java.util.Vector#lastIndexOf'" in result.stderr
    mended = barebean("run", "--keep", "java.util.Vector#lastIndexOf", *program, stdin=guest)
    assert mended.check().stdout == "0\n1\n9\n"


@KINDS
def test_a_final_method_of_the_firmware_implements_an_interface(kind):
    assert agrees("microbit", main_of("""
        Job job = new Worker();
        System.out.println(job.isDaemon() + " " + job.getPriority() + " " + new Worker().getPriority());""", """
        interface Job { boolean isDaemon(); default int getPriority() { return -1; } }
        class Worker extends Thread implements Job {}"""), *kind)


def with_library(tmp_path, body, library):
    """Reflection keeps far less of the classes in another JAR than of the program's own."""
    classes = main_of(body, library)
    with zipfile.ZipFile(tmp_path / "library.jar", "w") as jar:
        for path in classes.glob("*.class"):
            shutil.copy(path, tmp_path) if path.name == "Main.class" else jar.write(path, path.name)
    return f"{tmp_path}:{tmp_path / 'library.jar'}"


def test_reflection_runs_the_override_of_a_method_that_only_the_firmware_shows(tmp_path):
    assert agrees("mps2-an385", with_library(tmp_path, """
        Exception fault = new Fault();
        System.out.println(fault.getLocalizedMessage());
        System.out.println(Exception.class.getMethod(" getLocalizedMessage".trim()).invoke(fault));""", """
        class Fault extends Exception { public String getLocalizedMessage() { return "mine"; } }"""), "--linked")


METER = """interface Meter { int read(int channel) throws java.io.IOException; }
    class Probe implements Meter {
        public int read(int channel) { return channel + 1; }
        static int first(Object meter) throws Exception { return ((Meter) meter).read(0); }
    }"""
WRAPPED = """Object probe = new Probe();
    Object meter = java.lang.reflect.Proxy.newProxyInstance(Main.class.getClassLoader(),
        probe.getClass().getInterfaces(), (proxy, method, values) -> {
            System.out.println(method);
            return method.invoke(probe, values);
        });"""


def test_a_proxy_wraps_the_interfaces_of_an_object_from_a_library(tmp_path):
    classes = with_library(tmp_path, WRAPPED + "System.out.println(((Meter) meter).read(2));", METER)
    assert agrees("mps2-an385", classes, "--linked")


def test_a_proxy_that_lacks_a_method_names_the_remedy(tmp_path):
    classes = with_library(tmp_path, WRAPPED + "System.out.println(Probe.first(meter));", METER)
    result = barebean("run", "--board", "mps2-an385", "--linked", "-cp", classes, "Main")
    assert result.status == 1 and "add --keep 'Meter'" in result.stderr
    assert agrees("mps2-an385", classes, "--linked", "--keep", "Meter")


@pytest.mark.parametrize("kind", ["--linked", "--sealed"])
def test_a_class_that_cannot_be_linked_is_not_initialized_by_name(tmp_path, kind):
    shutil.copytree(main_of("""
        for (String name : new String[] {Broken.class.getName(), Needy.class.getName(), "Unseen", "Main"}) {
            try { System.out.println(Class.forName(name)); }
            catch (LinkageError e) { System.out.println(e.getClass()); }
        }""", """
        class Broken { static int value() { return 0x1234; } }
        class Unseen { static int value() { return 0x1234; } }
        class Needy { static Exception fault() { return new Gone(); } }
        class Gone extends Exception {}"""), tmp_path, dirs_exist_ok=True)
    (tmp_path / "Gone.class").unlink()
    for path in tmp_path / "Broken.class", tmp_path / "Unseen.class":
        # An int is returned as a reference.
        path.write_bytes(path.read_bytes().replace(b"\x11\x12\x34\xac", b"\x11\x12\x34\xb0"))
    assert agrees("mps2-an385", tmp_path, kind)


def test_classes_that_would_overfill_the_method_area_are_linked():
    classes = main_of("System.out.println(0" + "".join(f" + new Part{n}().size()" for n in range(40)) + ");",
                      "".join(f"class Part{n} {{ int size() {{ return {n}; }} }}" for n in range(40)))
    program = ["--board", "microbit", "-cp", classes, "Main"]
    chosen = barebean("run", *program).check()
    assert chosen.stdout == "780\n" and "of method area" in chosen.stderr and "so it is linked" in chosen.stderr
    insisted = barebean("run", "-XX:MaxMetaspaceSize=5k", *program)
    assert insisted.status == 1 and "OutOfMemoryError: Metaspace" in insisted.stderr
