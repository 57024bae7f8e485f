"""What an image left out is never taken for absent: asking throws, and the --keep in the message mends it."""

import re
import shlex
import shutil

import pytest

from harness import barebean, compile_java, java, make_jar

PROGRAM = """
import java.lang.reflect.*; import java.util.*;
interface First { } interface Second { }
class Plugin { static { System.out.println("started"); } }
class Lazy { static { System.out.println("started"); } }
class Bean { static class Part { } int getSize() { return 3; } }
class Orphan extends Gone { } class Gone { }
public class Main {
    public static class Texts extends ListResourceBundle {
        protected Object[][] getContents() { return new Object[][] {{"key", "value"}}; }
    }
    /** The linker cannot see through this. */
    static String hide(String text) { return new StringBuilder(text).reverse().toString(); }
    static Class<?> typeOf(Object object) { return object.getClass(); }
    static Method[] methodsOf(Class<?> type) { return type.getDeclaredMethods(); }
    static boolean has(Member[] members, String name) {
        for (Member member : members) if (member.getName().equals(name)) return true;
        return false;
    }
    static Object proxy(List<Class<?>> types) {
        return Proxy.newProxyInstance(First.class.getClassLoader(), types.toArray(new Class<?>[0]), (p, m, a) -> "x");
    }
    interface Question { Object ask() throws Exception; }
    static void show(Question question) {
        try { System.out.println(question.ask()); }
        catch (Exception | LinkageError absent) { System.out.println(absent.getClass().getName()); }
        catch (InternalError error) { System.out.println(error.getMessage()); }
    }
    public static void main(String[] arguments) { %s }
}"""


def hidden(text):
    return f'hide("{text[::-1]}")'


ABSENT = [
    f'Class.forName({hidden("Nowhere")})',
    f'Class.forName({hidden("java.util.Nowhere")})',
    'Class.forName("Orphan")',
    f'typeOf(new BitSet()).getMethod({hidden("nothing")})',
    f'typeOf(new BitSet()).getMethod({hidden("cardinality")}, String.class)',
    f'typeOf(new ArrayList<>()).getMethod({hidden("of")})',
    f'typeOf(new Bean()).getMethod({hidden("getSize")})',
    f'typeOf(new StringBuilder()).getField({hidden("nothing")})',
    "typeOf(new BitSet()).getConstructor(Bean.class)",
    f'ResourceBundle.getBundle({hidden("Nowhere")})',
    f'Main.class.getResourceAsStream({hidden("nowhere.txt")})',
]
LEFT_OUT = {
    f'Class.forName({hidden("Plugin")})': "Plugin",
    f'Class.forName({hidden("java.util.StringTokenizer")})': "java.util.StringTokenizer",
    f'new Lazy[0].length + " " + Class.forName({hidden("Lazy")})': "Lazy",
    f'typeOf(new BitSet()).getMethod({hidden("cardinality")}).invoke(new BitSet())': "java.util.BitSet#cardinality",
    f'typeOf(1L).getField({hidden("BYTES")}).get(null)': "java.lang.Long#BYTES",
    "typeOf(new Stack<>()).getSuperclass().getConstructor(int.class)": "java.util.Vector#<init>",
    f'ResourceBundle.getBundle({hidden("Main$Texts")}).getClass()': "Main$Texts",
    f'Main.class.getResourceAsStream({hidden("/META-INF/note.txt")}).read()': "/META-INF/note.txt",
    "proxy(List.of(Second.class, First.class)).getClass().getInterfaces()[0]": "Second&First",
    "Array.newInstance(typeOf(new Object[0][][][]), 1).getClass()": "[[[[[Ljava.lang.Object;",
}
LISTS = {
    'has(typeOf(new BitSet()).getMethods(), "cardinality")': "java.util.BitSet#*",
    'typeOf(new StringJoiner("")).getConstructors().length': "java.util.StringJoiner#<init>",
    f'has(typeOf(1L).getFields(), {hidden("BYTES")})': "java.lang.Long#*",
    f'Objects.class.getMethod({hidden("isNull")}, Object.class).invoke(null, 1)': "java.util.Objects#isNull",
}


def program(folder, questions):
    classes = shutil.copytree(
        compile_java({"Main.java": PROGRAM % " ".join(f"show(() -> {each});" for each in questions)}), folder / "c")
    (classes / "Gone.class").unlink()
    (classes / "META-INF").mkdir()
    (classes / "META-INF" / "note.txt").write_text("n")
    return classes


def ballast():
    texts = "".join(f'String t{n} = "{chr(97 + n) * 60000}";' for n in range(5))
    return compile_java({"Ballast.java": f"class Ballast {{ {texts} }}"}) / "Ballast.class"


def answers(classes, *options):
    return barebean("run", *options, "-cp", classes, "Main").check().stdout.splitlines()


def advice_in(lines):
    return [shlex.split(words) for words in re.findall("^this image left out .*; add (.*)$", "\n".join(lines), re.M)]


@pytest.mark.parametrize("left_out", [LEFT_OUT, LISTS], ids=["single", "lists"])
def test_a_sealed_image_names_the_keep_that_mends_it(tmp_path, left_out):
    classes = program(tmp_path, [*left_out, *ABSENT])
    expected = java("-cp", classes, "Main").check().stdout.splitlines()
    first = answers(classes, "--board", "host", "--sealed")
    assert advice_in(first) == [["--keep", pattern] for pattern in left_out.values()]
    assert first[len(left_out):] == expected[-len(ABSENT):]
    assert answers(classes, "--board", "host", "--sealed", *sum(advice_in(first), [])) == expected


def test_a_large_jar_shows_all_and_keeps_less(tmp_path):
    classes = program(tmp_path, [
        "methodsOf(typeOf(new Bean()))[0]", "methodsOf(typeOf(new Bean()))[0].invoke(new Bean())",
        "typeOf(new Bean()).getDeclaredClasses().length"])
    shutil.copy(ballast(), classes)
    jar = make_jar(tmp_path / "large.jar", classes)
    expected = java("-cp", jar, "Main").check().stdout.splitlines()
    first = answers(jar, "--board", "host", "--sealed")
    assert first[0] == expected[0]
    assert advice_in(first) == [["--keep", "Bean#getSize"], ["--keep", "Bean#*"]]
    assert answers(jar, "--board", "host", "--sealed", "--keep", "Bean#*") == expected


def test_an_open_image_without_room_for_a_class_says_so(tmp_path):
    classes = program(tmp_path, [f'Class.forName({hidden("Ballast")})', f'Class.forName({hidden("Nowhere")})'])
    shutil.copy(ballast(), classes)
    assert answers(classes, "--board", "netduinoplus2") == [
        "this image left out the class Ballast; add --keep 'Ballast'", "java.lang.ClassNotFoundException"]


def test_library_classes_of_a_module_answer_in_full_or_throw(tmp_path):
    classes = program(tmp_path, [
        f'typeOf(new java.math.BigInteger("5")).getMethod({hidden("bitCount")}).getReturnType()',
        f'Class.forName({hidden("java.text.ChoiceFormat")})',
        f'typeOf(new ArrayList<>()).getDeclaredMethod({hidden("get")}, int.class).getGenericReturnType()',
        f'typeOf(new java.math.BigInteger("5")).getMethod({hidden("nothing")})',
        "java.math.BigInteger.class.getGenericInterfaces()[0]", "List.class.getTypeParameters()[0]",
        'java.util.concurrent.Callable.class.getMethod("call").getExceptionTypes()[0]'])
    expected = java("-cp", classes, "Main").check().stdout.splitlines()
    for options, left_out in ([], {1: "java.text.ChoiceFormat", 2: "java.util.ArrayList#get"}), \
                             (["--tailor"], {1: "java.text.ChoiceFormat"}):
        first = answers(classes, "--board", "netduinoplus2", *options)
        assert advice_in(first) == [["--keep", pattern] for pattern in left_out.values()]
        assert all(line == expected[index] for index, line in enumerate(first) if index not in left_out)
        assert answers(classes, "--board", "netduinoplus2", *options, *sum(advice_in(first), [])) == expected


def test_reflection_finds_a_method_that_the_module_adds_to_a_class_of_the_firmware():
    classes = compile_java({"Main.java": """public class Main { public static void main(String[] a) throws Exception {
        System.out.println(String.class.getMethod("isBlank").invoke(" "));
        try { System.out.println(String.class.getMethod("strip".concat("Leading")).invoke(" a")); }
        catch (InternalError error) { System.out.println(error.getMessage()); } } }"""})
    [advice] = advice_in(answers(classes, "--board", "lm3s6965evb"))
    assert advice == ["--keep", "java.lang.String#stripLeading"]
    assert answers(classes, "--board", "lm3s6965evb", *advice) == ["true", "a"]


def test_a_call_does_not_pass_over_an_override_that_was_cut_away():
    classes = compile_java({"Main.java": """public class Main { public static void main(String[] a) throws Exception {
        java.lang.reflect.Method method = java.util.List.class.getMethod("last".concat("IndexOf"), Object.class);
        try { System.out.println(method.invoke(new java.util.Vector<>(), 1)); }
        catch (InternalError error) { System.out.println(error.getMessage()); } } }"""})
    [advice] = advice_in(answers(classes, "--board", "netduinoplus2"))
    assert advice == ["--keep", "java.util.Vector#lastIndexOf"]
    assert answers(classes, "--board", "netduinoplus2", *advice) == ["-1"]
