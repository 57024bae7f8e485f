"""The compiler trusts a final table's length only where the class file's version keeps the field final."""

from harness import barebean, java, make_jar
from harness.assembler import assemble
from harness.cases import expand

SHRINKING = """
.class public super Shrinking, .field static final table [I
.method static <clinit> ()V, bipush 9, invokestatic Shrinking.resize:(I)V, return
.method static resize (I)V, iload_0, newarray I, putstatic Shrinking.table:[I, return
.method static length ()I, getstatic Shrinking.table:[I, arraylength, ireturn
.method public static main ([LString;)V, iconst_3, istore_1
again: getstatic System.out:Ljava/io/PrintStream;, invokestatic Shrinking.length:()I
    invokevirtual java/io/PrintStream.print:(I)V
    iload_1, invokestatic Shrinking.resize:(I)V, iinc 1 -1, iload_1, ifge again, return
"""


def test_an_old_class_may_replace_its_final_table(tmp_path):
    jar = make_jar(tmp_path / "old.jar", assemble(expand(SHRINKING), version=49))
    assert java("-cp", jar, "Shrinking").check().stdout == "9321"
    for engine in ("-Xcomp", "--aot=**"):
        assert barebean("run", engine, "-cp", jar, "Shrinking").check().stdout == "9321"
