"""Binding an application's native methods to C with --native."""

import pytest

from harness import ROOT, barebean, compile_java, run

JAVA = {"app/Main.java": """
package app;
public class Main {
    static native long mix(boolean z, byte b, char c, short s, int i, long j, float f, double d);
    static native double half(double value);
    static native float half(float value);
    static native byte narrow(int value);
    static native String echo(String text, int room);
    static native int[] squares(int count);
    static native void fail(String message) throws java.io.IOException;
    static native void undeclared();
    static native void missing(int value);
    native Object self();

    public static void main(String[] arguments) {
        System.out.println(mix(true, (byte) -2, '\\uffff', (short) -4, 5, 1L << 40, 2.5f, -8.5));
        System.out.println(half(5.0) + " " + half(3f) + " " + narrow(0x1ff));
        System.out.println(echo("a\\u00e9\\u20ac\\ud83d\\ude00", 64) + " " + echo("a\\u00e9\\u20ac", 6));
        int sum = 0;
        for (int i = 0; i < 2000; i++) sum += squares(10)[9];
        Main main = new Main();
        System.out.println(sum + " " + (main.self() == main));
        try { fail("caf\\u00e9"); }
        catch (java.io.IOException e) { System.out.println(e + " " + e.getStackTrace()[0]); }
        try { squares(-1); } catch (NegativeArraySizeException e) { System.out.println(e); }
        try { undeclared(); } catch (NoClassDefFoundError e) { System.out.println(e.getMessage()); }
        try { missing(1); } catch (UnsatisfiedLinkError e) { System.out.println("unsatisfied"); }
    }
}"""}

C = """
#include <barebean.h>
int64_t native_app_Main_mix(bool z, int8_t b, uint16_t c, int16_t s, int32_t i, int64_t j, float f, double d) {
    return z + b + c + s + i + j + (int64_t)(f + d);
}
double native_app_Main_half__D(double value) { return value / 2; }
float native_app_Main_half__F(float value) { return value / 2; }
int8_t native_app_Main_narrow(int32_t value) { return (int8_t)value; }
String *native_app_Main_echo(String *text, int32_t room) {
    char buffer[64];
    barebean_string_text(text, buffer, (size_t)room);
    return barebean_new_string(buffer);
}
Array *native_app_Main_squares(int32_t count) {
    Array *array = barebean_new_ints(count);
    for (int32_t i = 0; array != NULL && i < count; i++) ((int32_t *)barebean_array_elements(array))[i] = i * i;
    return array;
}
void native_app_Main_fail(String *message) {
    char buffer[16];
    barebean_string_text(message, buffer, sizeof buffer);
    barebean_throw("java.io.IOException", buffer);
}
void native_app_Main_undeclared(void) { barebean_throw("java.io.EOFException", NULL); }
Object *native_app_Main_self(Object *self) { return self; }
"""


def with_c(tmp_path, text, command="run", *options):
    (tmp_path / "my natives é.c").write_text(text)
    return barebean(command, *options, "--native", "my natives é.c", "-cp", compile_java(JAVA), "app.Main",
                    cwd=tmp_path)


@pytest.mark.parametrize("options", [
    "microbit", "mps2-an386", "microbit --linked", "lm3s6965evb --linked -XX:+CollectAlways",
    "mps2-an386 --linked --aot=**", "host-checked --linked"])
def test_every_type_crosses_both_ways(tmp_path, options):
    assert with_c(tmp_path, C, "run", "--board", *options.split()).check().stdout.splitlines() == [
        str(1 - 2 + 0xFFFF - 4 + 5 + (1 << 40) - 6),
        "2.5 1.5 -1",
        "aé€😀 aé",
        f"{2000 * 81} true",
        "java.io.IOException: café app.Main.main(Main.java:23)",
        "java.lang.NegativeArraySizeException: -1",
        "java.io.EOFException is in the throws clause of no native method",
        "unsatisfied"]


def test_the_build_names_missing_and_stray_functions(tmp_path):
    result = with_c(tmp_path, C + "void native_app_Main_misssing(int32_t v) {}", "build", "-o", "main.elf").check()
    assert "native_app_Main_misssing matches no native method" in result.stderr
    assert "void native_app_Main_missing(int32_t);" in result.stderr
    assert "native_app_Main_mix" in run("arm-none-eabi-nm", tmp_path / "main.elf").stdout


def test_a_mismatch_with_the_java_declaration_fails_the_build(tmp_path):
    result = with_c(tmp_path, "#include <barebean.h>\nint32_t native_app_Main_narrow(int32_t v) { return v; }")
    assert result.status == 1 and "conflicting types" in result.stderr and "cannot compile" in result.stderr


def test_a_constructor_is_refused(tmp_path):
    result = with_c(tmp_path, C + "int count; __attribute__((constructor)) void start(void) { count = 1; }")
    assert result.status == 1 and "my natives é.c has a constructor" in result.stderr


def test_a_missing_file_is_named():
    result = barebean("run", "--native", "absent.c", "-cp", compile_java(JAVA), "app.Main")
    assert result.status != 0 and "absent.c" in result.stderr


def test_the_example():
    example = ROOT / "examples" / "native"
    result = barebean("run", "--native", example / "checksum.c", "-cp", compile_java(example / "Checksum.java"),
                      "Checksum").check()
    first, second = result.stdout.splitlines()
    assert first.startswith("CRC cdc5, from GCC ")
    assert second == "java.lang.IllegalArgumentException: the frame is not that long"
