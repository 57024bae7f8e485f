"""What a class that arrives at run time cannot do, even with no security manager."""

from pathlib import Path

import pytest

from harness import barebean, compile_java, make_jar
from harness.assembler import assemble
from harness.cases import expand

REFLECT = "java/lang/reflect"
PEEK = "iconst_0, invokestatic barebean/vm/Vm.peek:(I)I"
OWN_PEEK = f"{PEEK}, return, .method public static native peek (I)I"
FORGERY = "iconst_4, checkcast String"


def guest(code, name="Guest", header=""):
    ending = "" if "return" in code else ", return"
    return f".class public {name}, {header} .method public static test ()V, {code}{ending}"


def look_up(owner, kind, name):
    found = f"ldc string:{owner}, invokestatic Class.forName:(LString;)LClass;, ldc string:{name}"
    if kind == "Field":
        return f"{found}, invokevirtual Class.getDeclaredField:(LString;)L{REFLECT}/Field;"
    return f"{found}, aconst_null, invokevirtual Class.getDeclaredMethod:(LString;[LClass;)L{REFLECT}/Method;"


OPEN = f"iconst_1, invokevirtual {REFLECT}/Method.setAccessible:(Z)V"
INTERNAL_METHOD = f"""new java/lang/RuntimePermission, dup, ldc string:a
    invokespecial java/lang/RuntimePermission.<init>:(LString;)V
    invokevirtual java/security/Permission.newPermissionCollection:()Ljava/security/PermissionCollection;
    dup, astore_0, invokevirtual Object.getClass:()LClass;, ldc string:elements, aconst_null
    invokevirtual Class.getDeclaredMethod:(LString;[LClass;)L{REFLECT}/Method;"""
INVOKE = f"aload_0, aconst_null, invokevirtual {REFLECT}/Method.invoke:(LObject;[LObject;)LObject;"
GUESTS = {
    "harmless": (guest("invokestatic barebean/Board.name:()LString;"), "ok"),
    "forges a reference": (guest(FORGERY), "VerifyError"),
    "forges one in an old class": (guest(FORGERY, header=".version 45,"), "VerifyError"),
    "declares a native": (guest("invokestatic Guest.f:()V, return, .method static native f ()V"),
                          "UnsatisfiedLinkError"),
    "takes the name of a class with natives": (guest(OWN_PEEK, "barebean/vm/Vm"), "UnsatisfiedLinkError"),
    "calls the VM": (guest(PEEK), "NoClassDefFoundError"),
    "calls the VM from its package": (guest(PEEK, "barebean/vm/Guest"), "NoClassDefFoundError"),
    "removes the manager": (guest("aconst_null, putstatic barebean/vm/Vm.manager:Ljava/lang/SecurityManager;"),
                            "NoClassDefFoundError"),
    "extends an internal class": (guest("nop", header=".super barebean/internal/security/PermissionList,"),
                                  "NoClassDefFoundError"),
    "joins the API's package": (guest("iconst_0, invokestatic barebean/Pins.nameOf:(I)LString;", "barebean/Guest"),
                                "IllegalAccessError"),
    "joins java.lang": (guest("nop", "java/lang/Guest"), "SecurityException"),
    "looks up the VM": (guest(look_up("barebean.vm.Vm", "Field", "manager")), "ClassNotFoundException"),
    "looks up a private field": (guest(look_up("barebean.Registers", "Field", "base")), "NoSuchFieldException"),
    "opens a protected method": (guest(f"{look_up('java.lang.Enum', 'Method', 'clone')}, {OPEN}"),
                                 "InaccessibleObjectException"),
    "opens an internal method": (guest(f"{INTERNAL_METHOD}, {OPEN}"), "InaccessibleObjectException"),
    "invokes an internal method": (guest(f"{INTERNAL_METHOD}, {INVOKE}"), "IllegalAccessException"),
}


@pytest.mark.parametrize("options", [["--board", "host-checked"], [], ["-Xverify:none"]],
                         ids=["checked", "open", "unverified class path"])
def test_a_defined_class_stays_within_java(tmp_path, options):
    resources = {f"{title}.bytes": data for title, (source, _) in GUESTS.items()
                 for data in assemble(expand(source)).values()}
    jar = make_jar(tmp_path / "a.jar", compile_java(Path(__file__).with_name("Definer.java")), resources)
    endings = barebean("run", *options, "-cp", jar, "Definer", *GUESTS).check().stdout.split()
    assert dict(zip(GUESTS, endings)) == {title: ending for title, (_, ending) in GUESTS.items()}


def test_no_verify_covers_the_class_path(tmp_path):
    source = ".class public Main, .method public static main ([LString;)V, return, .method f ()V, iconst_1, areturn"
    jar = make_jar(tmp_path / "a.jar", assemble(expand(source)))
    assert "VerifyError" in barebean("run", "-cp", jar, "Main").stderr
    barebean("run", "-Xverify:none", "-cp", jar, "Main").check()
