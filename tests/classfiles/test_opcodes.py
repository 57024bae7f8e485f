"""Every opcode beside OpenJDK: run on edge values, and verified with each operand and result of each wrong type."""

import itertools

import pytest

from harness.assembler import assemble
from harness.cases import CLASS_HEAD, ENGINES, expand, make_cases_jar, outcomes_on_barebean, outcomes_on_openjdk
from harness.code_assembler import MNEMONICS
from harness.random_code import ARITHMETIC, CONDITIONS, PREFIXES, SHUFFLES, size

REALS = ["0", "-0.0", "-1.5", "0.1", "3e9", "-1e19", "1e-40", "inf", "nan"]
# By letter, a descriptor and code for each value. P pads the locals, N is an index or a length, and arrays are small.
KINDS = {
    "I": ("I", [f"ldc_w int:{n}" for n in (0, 1, -1, 33, -200, 99999, 2 ** 31 - 1, -2 ** 31)]),
    "J": ("J", [f"ldc2_w long:{n}" for n in (0, 1, -1, 2 ** 32 - 1, -7 ** 20, 2 ** 63 - 1, -2 ** 63)]),
    "F": ("F", [f"ldc_w float:{n}" for n in REALS]),
    "D": ("D", [f"ldc2_w double:{n}" for n in [*REALS, "5e-324"]]),
    "L": ("LObject;", ["aconst_null", "ldc_w string:x", "ldc_w class:String"]),
    "P": ("I", ["iconst_5"]),
    "N": ("I", ["iconst_m1", "iconst_0", "iconst_1", "iconst_2"]),
    "O": ("L$;", ["aconst_null", "create $"]),
    "T": ("LThrowable;", ["aconst_null", "create Exception"]),
    "l": ("[LString;", ["aconst_null", "iconst_2, anewarray String"]),
    **{letter.lower(): (f"[{letter}", ["aconst_null", f"iconst_2, newarray {letter}"]) for letter in "IJFDBCS"},
}
DECIDE = " t, iconst_0, ireturn, t: .frame, iconst_1"
CHOOSE = ", a: .frame, iconst_1, ireturn, b: .frame, iconst_2, ireturn, c: .frame, iconst_3"
MEMBERS = """.field static s J, .field f J, .implements Runnable, .constructor Object
.method public run ()V, iconst_1, print I, return, .method static half (D)F, dload_0, d2f, freturn"""


def families():
    for letter, prefix in PREFIXES.items():
        yield f"{prefix}return", letter, letter
        yield f"{prefix}load 4", "PPPP" + letter, letter
        yield f"{prefix}store 4, {prefix}load 4", letter, letter
        for n in range(4):
            yield f"{prefix}load_{n}", "P" * n + letter, letter
            yield f"{prefix}store_{n}, {prefix}load {n}", letter, letter
    for prefix, array, element in zip("ilfdabcs", "ijfdlbcs", "IJFDLIII"):
        yield f"{prefix}aload", array + "N", element
        yield f"{prefix}astore, aload_0, iload_1, {prefix}aload", array + "N" + element, element
    for condition in CONDITIONS:
        yield f"if{condition}{DECIDE}", "I", "I"
        yield f"if_icmp{condition}{DECIDE}", "II", "I"
    for name, (count, skipped) in SHUFFLES.items():
        slots = count + skipped
        yield name + ", print I" * (slots + count - 1), "N" * slots, "I"
    yield from ((name, "", name[0].upper().replace("L", "J")) for name in MNEMONICS[2:MNEMONICS.index("bipush")])


# Each is code that begins with its opcode, the kinds that it takes, and the kind that it leaves, if any.
SAMPLES = [
    *families(), *ARITHMETIC,
    ("nop", "", ""), ("return", "", ""), ("aconst_null", "", "L"), ("bipush -128", "", "I"), ("sipush -300", "", "I"),
    ("ldc float:0.1", "", "F"), ("ldc_w string:x", "", "L"), ("ldc2_w long:-5000000000", "", "J"),
    ("pop", "LN", "L"), ("pop2", "LJ", "L"), ("swap", "LN", "L"),
    ("iinc 0 -128, iload_0", "I", "I"), ("wide iinc 0 -30000, iload_0", "I", "I"),
    (f"if_acmpeq{DECIDE}", "LL", "I"), (f"if_acmpne{DECIDE}", "LL", "I"),
    (f"ifnull{DECIDE}", "L", "I"), (f"ifnonnull{DECIDE}", "L", "I"),
    (f"tableswitch c -1 a b{CHOOSE}", "I", "I"), (f"lookupswitch c -200=a 33=b{CHOOSE}", "I", "I"),
    (f"goto b{CHOOSE}", "", "I"), (f"goto_w b{CHOOSE}", "", "I"),
    ("jsr s, ireturn, s: astore_1, ineg, ret 1", "I", "I"), ("jsr_w s, ireturn, s: astore_1, ineg, ret 1", "I", "I"),
    ("getstatic $.s:J", "", "J"), ("putstatic $.s:J, getstatic $.s:J", "J", "J"),
    ("getfield $.f:J", "O", "J"), ("putfield $.f:J, aload_0, getfield $.f:J", "OJ", "J"),
    ("invokevirtual $.run:()V", "O", ""), ("invokespecial $.run:()V", "O", ""),
    ("invokestatic $.half:(D)F", "D", "F"), ("invokeinterface Runnable.run:()V 1", "O", ""),
    ("invokedynamic 0:f:(JL$;)LString;, invokevirtual String.isEmpty:()Z, .bootstrap concat", "JO", "I"),
    ("new String, dup, invokespecial String.<init>:()V", "", "L"), ("arraylength", "b", "I"), ("athrow", "T", ""),
    ("newarray S, arraylength", "N", "I"), ("anewarray [I, arraylength", "N", "I"),
    ("multianewarray [[J 2, iconst_0, aaload, arraylength", "NN", "I"),
    ("checkcast String", "L", "L"), ("instanceof String", "L", "I"),
    ("monitorenter, aload_0, monitorexit", "L", ""), ("monitorexit", "L", ""),
]


def opcode(code):
    return code.split()[0].rstrip(",")


def stack_letter(kind):
    return KINDS[kind][0][0].replace("[", "L")


def case(name, code, taken, left, version, runs):
    """The class's method f holds the code. If the case runs, it prints what f gives or throws for all the values."""
    letters = "".join(map(stack_letter, taken))
    loads = ", ".join(f"{PREFIXES[letter]}load {size(letters[:at])}" for at, letter in enumerate(letters))
    parameters, result = "".join(KINDS[kind][0] for kind in taken), KINDS[left][0] if left else "V"
    values = itertools.product(*(KINDS[kind][1] for kind in taken)) if runs else []
    ending = "" if code.endswith(("return", "athrow")) else PREFIXES.get(left, "") + "return"
    source = "\n".join([
        CLASS_HEAD, *(", ".join([*each, f"invokestatic $.show:({parameters})V"]) for each in values), "return",
        f".method static show ({parameters})V, .catch 0 h h, {loads}, invokestatic $.f:({parameters}){result}",
        f"print {left}" * len(left), "return, h: .frame | Throwable, invokevirtual Object.getClass:()LClass;, print L",
        f"return, .method static f ({parameters}){result}, {loads}", code, ending, MEMBERS])
    return assemble(expand(source).replace("$", name), version)


def make_jar(folder, cases):
    names = [f"Case{number}" for number in range(len(cases))]
    files = {file: data for name, each in zip(names, cases) for file, data in case(name, *each).items()}
    return dict(zip(names, cases)), make_cases_jar(folder / "cases.jar", names, files)


def test_the_samples_have_every_opcode():
    assert len(MNEMONICS) == 202
    # ret can only follow a jsr, whose samples have it.
    assert {opcode(code) for code, _, _ in SAMPLES} == set(MNEMONICS) - {"ret"}


@pytest.fixture(scope="module")
def edge_values(tmp_path_factory):
    cases, jar = make_jar(tmp_path_factory.mktemp("opcodes"),
                          [(*sample, 49 if "jsr" in sample[0] else 61, True) for sample in SAMPLES])
    return cases, jar, outcomes_on_openjdk(jar)


@pytest.mark.parametrize("options", ENGINES)
def test_results_on_edge_values(edge_values, options):
    cases, jar, theirs = edge_values
    ours = outcomes_on_barebean(jar, *options.split())
    assert [each for name, each in cases.items() if theirs[name].ending != "ok"] == []
    assert [each for name, each in cases.items() if ours[name] != theirs[name]] == []


def retyped(code, taken, left):
    for at, kind in enumerate(taken):
        others = "IFJLijfdlbcs" if kind.islower() else "IJFDLb"
        yield from ((code, taken[:at] + other + taken[at + 1:], left) for other in ["", *others] if kind != "P")
    yield from ((code, taken, other) for other in PREFIXES if other != left)


@pytest.mark.parametrize("version", [49, 61], ids=["inference", "type checking"])
def test_verdicts_on_every_type(tmp_path, version):
    cases, jar = make_jar(tmp_path, [(*each, version, False) for sample in SAMPLES for each in retyped(*sample)])
    theirs, ours = outcomes_on_openjdk(jar), outcomes_on_barebean(jar, "--board", "host-checked")
    assert len(cases) / 2 < sum(outcome.ending == "VerifyError" for outcome in theirs.values()) < len(cases)
    # OpenJDK's older verifier lets an array be the receiver of any interface's method.
    known = [("invokeinterface Runnable.run:()V 1", "b", "", 49, False)] * (version == 49)
    assert [each for name, each in cases.items() if ours[name].ending != theirs[name].ending] == known
