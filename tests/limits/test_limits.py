"""The limits of docs/limits.md. What is within one runs; what is past it is refused within a cap on time and memory."""

import pytest

from harness import BAREBEAN, make_jar, run
from harness.assembler import assemble
from harness.cases import expand

CPU_SECONDS = 20
MEMORY = 600 << 20
MAIN = ".class public Main, .method public static main ([LString;)V"
DONE = "getstatic System.out:Ljava/io/PrintStream;, iconst_1, invokevirtual java/io/PrintStream.print:(I)V, return"


def each(count, template):
    """The template for each N below the count, with M for N + 1."""
    return "\n".join(template.replace("{N}", str(n)).replace("{M}", str(n + 1)) for n in range(count))


def code(body, rest=""):
    return f"{MAIN}\n{body}\n{DONE}\n{rest}"


def superclasses(count):
    return code("new C0", each(count - 1, ".class C{N}, .super C{M}") + f"\n.class C{count - 1}")


def interfaces(depth, template=".class interface abstract A{N}, .implements A{M}"):
    last = f".class interface abstract A{depth - 1}, .class interface abstract B{depth - 1}"
    return code("", f".implements A0\n{each(depth - 1, template)}\n{last}")


def diamonds(depth):
    return interfaces(depth, ", ".join(f".class interface abstract {name}{{N}}, .implements A{{M}}, .implements B{{M}}"
                                       for name in "AB"))


def subroutines(depth, calls=1):
    outer = each(depth - 1, "s{N}: astore {N}, " + "jsr s{M}, " * calls + "ret {N}")
    return code(f".locals 99, jsr s0, goto e\n{outer}\ns{depth - 1}: astore {depth - 1}, ret {depth - 1}, e:")


def backward_chain(count):
    """Blocks in the order that takes a forward or a backward analysis one sweep each."""
    chain = each(count, "b{M}: goto b{N}")
    return f"goto b{count}, b0: aload_0, pop, goto e\n{chain}\ne:"


def handlers(count):
    return each(count, ".catch 0 h h Exception") + "\ngoto f, h: athrow, f:"


def virtual_methods(count):
    """Half of them are inherited."""
    own, inherited = (each(count // 2, f".method native {name}{{N}} ()V") for name in "ab")
    return code("new A", f".class A, .super B\n{own}\n.class B\n{inherited}")


WITHIN = {
    "superclasses": lambda: superclasses(512),
    "nested interfaces": lambda: interfaces(20),
    "diamonds": lambda: diamonds(12),
    "classes": lambda: code(each(3000, "new C{N}, pop"), each(3000, ".class C{N}")),
    "fields": lambda: code("new Main, getstatic Main.s7999:J", each(8000, ".field static s{N} J, .field f{N} J")),
    "methods": lambda: code("invokestatic Main.m9999:()V", each(10000, ".method static m{N} ()V, return")),
    "longest method": lambda: code("iconst_0, istore_1, " + "iinc 1 1, " * 21841 + "nop, nop"),
    "branches": lambda: code("iconst_0, istore_1\n" + each(9000, "iload_1, ifne b{N}, iinc 1 1, b{N}:")),
    "try blocks": lambda: code(each(1000, ".catch a{N} b{N} b{N}, a{N}: aconst_null, athrow, b{N}: pop")),
    "locals": lambda: code(".locals 32000, aload_0, wide astore 31999, invokestatic System.gc:()V, wide aload 31999"),
    "operands": lambda: code(".stack 5010, " + "aload_0, " * 5000 + "invokestatic System.gc:()V"),
    "arguments": lambda: code(".stack 255, " + "iconst_1, " * 255 + f"invokestatic Main.f:({'I' * 255})V",
                              f".method static f ({'I' * 255})V, .locals 255, return"),
    "dimensions": lambda: code(".stack 255, " + "iconst_1, " * 255 + f"multianewarray {'[' * 255}I 255"),
    "subroutines": lambda: subroutines(31),
}

PAST = {
    "superclasses": (lambda: superclasses(513), "more than 512 superclasses"),
    "a very deep hierarchy": (lambda: superclasses(15000), "more than 600 deep"),
    "nested interfaces": (lambda: interfaces(21), "more than 20 deep"),
    "diamonds": (lambda: diamonds(20), "more than 4096 interfaces"),
    "fields": (lambda: code("", each(9000, ".field f{N} J")), "an instance of Main would take more than"),
    "static fields": (lambda: code("", each(33000, ".field static s{N} J")), "more than 65535 words of static fields"),
    "virtual methods": (lambda: virtual_methods(66000), "more than 65535 methods"),
    "longest method": (lambda: code("nop, " * 65528), "Invalid code length"),
    "locals": (lambda: code(".locals 65535, aload_0, wide astore 65534"), "needs more than 3276"),
    "arguments": (lambda: code("", f".method native f ({'I' * 255})V"), "Too many arguments"),
    "dimensions": (lambda: code(f"iconst_1, anewarray {'[' * 255}I"), "Illegal array dimensions"),
    "nested subroutines": (lambda: subroutines(40), "nested too deeply"),
    "doubling subroutines": (lambda: subroutines(30, calls=2), "Too much code in subroutines"),
    "work to verify": (lambda: code(backward_chain(10000) + "\n" + handlers(10000)), "too complex"),
    "work to translate": (lambda: code(backward_chain(3000) + "\n" + handlers(3000)), "too complex"),
    "work on locals": (lambda: code(".locals 30000, aload_0, wide astore 29999\n" + "aload_0, monitorenter, " * 30000),
                       "too complex"),
}


def run_capped(folder, source, image):
    jar = make_jar(folder / "a.jar", assemble(expand(source), version=49))
    return run("prlimit", f"--cpu={CPU_SECONDS}", f"--as={MEMORY}", BAREBEAN, "run", "--board", "host", *image,
               "-cp", jar, "Main", env={"BAREBEAN_METHOD_AREA": "32M"})


IMAGES = pytest.mark.parametrize("image", [[], ["--sealed"]], ids=["open", "sealed"])


@IMAGES
@pytest.mark.parametrize("name", WITHIN)
def test_within(tmp_path, name, image):
    assert run_capped(tmp_path, WITHIN[name](), image).check().stdout == "1"


@IMAGES
@pytest.mark.parametrize("name", PAST)
def test_past(tmp_path, name, image):
    make_source, message = PAST[name]
    result = run_capped(tmp_path, make_source(), image)
    assert (result.status, result.stdout) == (1, "") and message in result.stderr, result
