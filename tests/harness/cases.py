"""Running many assembled classes in one VM, each as a case of its own, and telling their outcomes apart."""

import re
from dataclasses import dataclass

from harness.assembler import assemble
from harness.command import ROOT, barebean
from harness.jdk import compile_java, java, make_jar

CASES_PER_DRIVER = 200
ENGINES = ["--board host-checked -XX:+CollectAlways", "-Xint", "-Xcomp", "--sealed", "--aot=**"]
# Begins the class $ of a case. Its main method lets it run alone, too.
CLASS_HEAD = """.class public super $, .method public static main ([LString;)V, invokestatic $.test:()V, return
                .method public static test ()V"""
BOOTSTRAPS = {
    "lambda": "invoke/LambdaMetafactory.metafactory:({0}MethodType;MethodType;MethodHandle;MethodType;)CallSite;",
    "concat": "invoke/StringConcatFactory.makeConcat:({0}MethodType;)CallSite;",
    "recipe": "invoke/StringConcatFactory.makeConcatWithConstants:({0}MethodType;LString;[LObject;)CallSite;",
    "null": "invoke/ConstantBootstraps.nullConstant:({0}LClass;)LObject;",
    "primitive": "invoke/ConstantBootstraps.primitiveClass:({0}LClass;)LClass;",
    "enum": "invoke/ConstantBootstraps.enumConstant:({0}LClass;)Ljava/lang/Enum;",
    "final": "invoke/ConstantBootstraps.getStaticFinal:({0}LClass;LClass;)LObject;",
    "invoke": "invoke/ConstantBootstraps.invoke:({0}LClass;MethodHandle;[LObject;)LObject;",
}
COMMON_CLASSES = r"Object|String|Class|Throwable|Integer|Number|Runnable|Cloneable|Comparable|System|\w*Exception"
MACROS = {
    r"\.bootstrap (\w+)\b(?!:)": lambda found: ".bootstrap handle:6:method:java/lang/" + BOOTSTRAPS[found[1]].format(
        r"MethodHandles\x24Lookup;LString;"),
    r"\b(Method(?:Handle|Type)[^;]*|CallSite);": r"Ljava/lang/invoke/\1;",
    r"\bprint L\b": "invokestatic Report.print:(Ljava/lang/Object;)V",
    r"\bprint ([IJFD])\b": r"invokestatic Report.print:(\1)V",
    r"\.constructor (\S+)(?<!,)": r".method public <init> ()V, aload_0, invokespecial \1.<init>:()V, return",
    r"\bcreate (\S+)(?<!,)": r"new \1, dup, invokespecial \1.<init>:()V",
    rf"(?<![\w/])([IJFDZBCS]*?L|)({COMMON_CLASSES})\b": r"\1java/lang/\2",
}


@dataclass(frozen=True)
class Outcome:
    output: str
    ending: str
    message: str


def expand(source):
    """Adds java/lang/ to common names, and writes out four shorthands.

    They are `print TYPE`, `create CLASS`, `.constructor SUPERCLASS`, and `.bootstrap` with a key of BOOTSTRAPS.
    """
    for pattern, replacement in MACROS.items():
        source = re.sub(pattern, replacement, source)
    return source


def drivers(names):
    """The class Cases, which calls each named class's test()V."""
    groups = [names[start:start + CASES_PER_DRIVER] for start in range(0, len(names), CASES_PER_DRIVER)]
    source = [".class public Cases, .method public static main ([LString;)V",
              *(f"invokestatic Cases{number}.run:()V" for number in range(len(groups))), "return"]
    for number, group in enumerate(groups):
        source.append(f".class Cases{number}, .method static run ()V")
        source += [f"""ldc_w string:{name}, invokestatic Report.begin:(LString;)V, .catch a{name} b{name} b{name}
                       a{name}: invokestatic {name}.test:()V, aconst_null
                       b{name}: invokestatic Report.end:(LThrowable;)V""" for name in group]
        source.append("return")
    return assemble(expand("\n".join(source)), version=49)


def make_cases_jar(path, names, files):
    return make_jar(path, compile_java(ROOT / "tests" / "classfiles" / "Report.java"), drivers(names), files)


def outcomes(result):
    found = re.findall(r"^== (\S+)\n(.*?)^-> (\S+)\n## ([^\n]*)", result.check().stdout, re.MULTILINE | re.DOTALL)
    return {name: Outcome(*rest) for name, *rest in found}


def outcomes_on_openjdk(jar):
    return outcomes(java("-cp", jar, "Cases"))


def outcomes_on_barebean(jar, *options):
    return outcomes(barebean("run", *options, "-cp", jar, "Cases", env={"BAREBEAN_METHOD_AREA": "32M"}))
