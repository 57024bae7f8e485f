"""With --linked, the C of --native goes into the module, with all that it needs of the C library."""

import math
import struct

import pytest

from harness import barebean, board_names, board_setting, compile_java
from harness.wired import Qemu

JAVA = {"Main.java": """
public class Main {
    static int zeroed;
    static Object reference;
    static native String probe(int which, long wide, double real);
    static native double add(double left, double right);
    static native int deep(int seed);
    static native void fail() throws java.io.IOException;
    static native int unused(int index);

    public static void main(String[] arguments) {
        reference = new int[] {++zeroed};
        for (int which = 0; which < 7; which++) System.out.println(probe(which, 1L << 40, 2));
        System.out.println(Long.toHexString(Double.doubleToLongBits(add(1, -0x1.0000040000001p-33))));
        try { fail(); } catch (java.io.IOException e) { System.out.println(e); }
        System.gc();
        System.out.println("<" + deep(3) + " " + ((int[]) reference)[0] + " " + arguments[0] + ">");
    }
}"""}

C = r"""
#include <barebean.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int calls, counter = 40;
static _Thread_local int local = 7, local_zero;
static _Alignas(64) char zeros[3];
static _Alignas(32) char ones[3] = {1, 1, 1};
static _Alignas(8) const char constant[] = "odd";
static const char *const names[] = {"zero", "one", "two", "three", "four", "five", "six"};
struct __attribute__((packed)) { char pad; const char *text; int *number; } packed = {0, constant + 1, &counter};

static int twice(int value) { return 2 * value; }
static int negated(int value) { return -value; }
int (*operations[])(int) = {twice, negated};
int32_t (*length_of)(const Array *) = barebean_array_length;
static int compare(const void *left, const void *right) { return *(const char *)left - *(const char *)right; }
static int misalignment(const void *volatile pointer, int alignment) { return (uintptr_t)pointer % alignment; }

String *native_Main_probe(int32_t which, int64_t wide, double real) {
    static char text[40];
    Array *three = barebean_new_ints(3);
    if (three == NULL || barebean_new_string("room") == NULL) return NULL;
    switch (which) {
    case 0: snprintf(text, sizeof text, "%d %d %d %d", calls, *packed.number, local, local_zero); break;
    case 1: snprintf(text, sizeof text, "%d %d %d", operations[0](5), operations[1](5), (int)length_of(three)); break;
    case 2: snprintf(text, sizeof text, "%d %d", (int)(wide / (1000003 + which)), (int)(sqrt(real) * 1e8)); break;
    case 3: errno = 0, strtol("99999999999999999999", NULL, 10), strcpy(text, errno == ERANGE ? "range" : "?"); break;
    case 4: strcpy(text, "sorted"), qsort(text, 6, 1, compare); break;
    case 5: snprintf(text, sizeof text, "%s %s %d", names[which], packed.text, (int)(-sin(real) * 1e6)); break;
    default:
        snprintf(text, sizeof text, "%d %d",
                 misalignment(zeros, 64) + misalignment(ones, 32) + misalignment(constant, 8),
                 zeros[which - 4] + ones[which - 4]);
    }
    return barebean_new_string(text);
}

double native_Main_add(double left, double right) {
    calls++, counter++, local++, local_zero++, zeros[2]++, ones[2]++;
    return left + right;
}

int32_t native_Main_deep(int32_t seed) {
    volatile uint8_t buffer[690];
    for (int i = 0; i < 690; i++) buffer[i] = seed;
    return buffer[0] + buffer[689] + calls;
}

void native_Main_fail(void) { barebean_throw("java.io.IOException", names[2]); }

int32_t native_Main_unused(int32_t index) { return "a text that nothing reaches"[index]; }
"""


def expected(name):
    return ["0 40 7 0", "10 -5 3", f"{2**40 // 1000005} 141421356", "range", "deorst",
            f"five dd {int(-math.sin(2) * 1e6)}", "0 1", SUM,
            "java.io.IOException: two", f"<7 1 {name}>"]


# libgcc's own routine for Thumb-2 rounds this the wrong way.
SUM = struct.pack(">d", 1 - float.fromhex("0x1.0000040000001p-33")).hex()

# With snprintf and sin, the module would fill both of a micro:bit's slots.
SMALL_C = C.replace("sin(real)", repr(math.sin(2))).replace("#include <stdio.h>", r"""#include <stdarg.h>
static char *put_number(char *to, int number) {
    if (number < 0) *to++ = '-', number = -number;
    if (number > 9) to = put_number(to, number / 10);
    *to = '0' + number % 10;
    return to + 1;
}
static void format(char *to, size_t size, const char *pattern, ...) {
    va_list values;
    for (va_start(values, pattern); *pattern != 0; pattern++)
        if (*pattern != '%') *to++ = *pattern;
        else if (*++pattern == 'd') to = put_number(to, va_arg(values, int));
        else for (const char *text = va_arg(values, char *); *text != 0;) *to++ = *text++;
    *to = 0;
}""").replace("snprintf", "format")


def with_c(tmp_path, text, *arguments, name="first", **settings):
    source = tmp_path / "my folder" / "natives é.c"
    source.parent.mkdir(exist_ok=True)
    source.write_text(text, newline="\r\n")
    return barebean(*arguments, "--native", source, "-cp", compile_java(JAVA), "Main", name, cwd=tmp_path, **settings)


@pytest.mark.parametrize("options", [
    *(f"{board} --linked" for board in board_names() if "open" in board_setting(board, "IMAGES")),
    "host --linked", "host-checked --linked", "microbit --linked -XX:+CollectAlways", "netduinoplus2 --linked --aot=**",
    "microbit", "lm3s6965evb"])
def test_one_file_works_in_every_image(tmp_path, options):
    assert with_c(tmp_path, C, "run", "--board", *options.split()).check().stdout.splitlines() == expected("first")


@pytest.mark.parametrize("name, text", [("microbit", SMALL_C), ("mps2-an385", C)], ids=["microbit", "mps2-an385"])
def test_the_code_runs_in_both_slots_with_fresh_data(tmp_path, name, text):
    with_c(tmp_path, text, "build", "--board", name, "--linked", "-o", "first.elf").check()
    with Qemu(name, tmp_path / "first.elf") as board:
        board.expect("first>")
        for version in "second", "third":
            with_c(tmp_path, text, "deploy", "--port", board.port, "--linked", name=version).check()
            assert board.expect(r"(?s)(\d+ \d+ \d+ \d+\s.*?>)").splitlines() == expected(version)


def test_what_nothing_reaches_takes_no_flash(tmp_path):
    with_c(tmp_path, C, "build", "--linked", "-o", "main.bba").check()
    archive = (tmp_path / "main.bba").read_bytes()
    assert b"sorted" in archive and b"nothing reaches" not in archive


@pytest.mark.parametrize("declarations, value, words", [
    ("int absent(void);", "absent()", ["undefined reference to `absent'", "natives é.c"]),
    ("void *heap_new(void *);", "(int)heap_new(0)", ["undefined reference to `heap_new'"]),
    ("#include <stdlib.h>", "(int)malloc(seed)", ["needs malloc; there is none"]),
    ("int n; __attribute__((constructor)) void start(void) { n = 1; }", "n", ["natives é.c has a constructor"]),
    ('int n __attribute__((section(".noinit")));', "n++", ["a module has no .noinit"]),
    ("int n;", '({ __asm__("movw %0, #:lower16:n; movt %0, #:upper16:n" : "=r"(seed)); seed; })',
     ["native_Main_deep has an address that is not a whole 32-bit word"]),
    ('int n; extern int gap; __asm__(".section .rodata; .type gap, %object; .size gap, 4; gap: .word n - .; .text");',
     "gap", ["gap has an address that is not a whole 32-bit word"]),
], ids=["undefined", "the VM", "malloc", "constructor", "noinit", "movt", "relative"])
def test_what_cannot_work_is_refused(tmp_path, declarations, value, words):
    text = f"{declarations}\nint32_t native_Main_deep(int32_t seed) {{ return {value}; }}\n"
    result = with_c(tmp_path, text, "build", "--board", "mps2-an385", "--linked", "-o", "main.bba")
    assert result.status == 1 and all(word in result.stderr for word in words), result
    assert not (tmp_path / "main.bba").exists()


def test_the_missing_toolchain_is_named(tmp_path):
    result = with_c(tmp_path, C, "build", "--linked", "-o", "main.bba", env={"PATH": str(tmp_path)})
    assert result.status == 1 and "gcc-arm-none-eabi" in result.stderr


def test_large_variables_get_room_or_are_refused(tmp_path):
    text = C.replace("text[40]", "text[30000]")
    assert with_c(tmp_path, text, "run", "--board", "lm3s6965evb", "--linked").check().stdout.splitlines() == \
        expected("first")
    result = with_c(tmp_path, text, "build", "--board", "microbit", "--linked", "-o", "main.bba")
    assert result.status == 1 and "RAM" in result.stderr, result
