"""The C sources are layers: includes and calls run one way, and no function of the VM has two definitions."""

import re
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

import pytest

from harness.command import ROOT

# Every folder, lowest first. A file may use its own folder and those before it.
ORDER = """
    hal hal/common hal/common/cortex hal/common/shared hal/common/arm hal/common/none hal/chips/* hal/host
    vm/model vm/model/code vm/model/archive vm/model/wear vm/model/unicode
    vm/front vm/front/classfile vm/front/load vm/front/verify vm/front/lower vm/front/resolve vm/front/translate
    vm/compile/thumb vm/compile/graph vm/compile/construct vm/compile/improve vm/compile/emit
    vm/compile/thumb1 vm/compile/thumb2 vm/compile/ahead vm/compile
    vm/runtime/core vm/runtime/store vm/runtime/memory vm/runtime/strings vm/runtime/thread vm/runtime/classes
    vm/runtime/collector vm/runtime/interpret vm/runtime/interpret/thumb1 vm/runtime/interpret/thumb2
    vm/runtime/machine
    vm/runtime/machine/thumb1 vm/runtime/machine/thumb2 vm/runtime/machine/jit vm/runtime/loaders
    vm/runtime/natives vm/runtime/stand_ins vm
    boot/update boot/open boot/host boot
    linker/support linker/classpath linker/image linker/link|linker/link/infer linker/link/tool linker/listing
    linker/archive/flow linker/archive linker/board linker/volume
    linker/firmware linker/firmware/tool linker/sealed
    qemu/network qemu qemu/scenario
    cli
""".split()

# What some may not use although it comes before them.
BARRED = [("vm/model/*", "hal/*"), ("vm/front/*", "hal/*"), ("vm/compile/*", "hal/*"), ("linker/*", "vm/runtime/*")]

COMMENT_OR_STRING = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'""", re.DOTALL)
DEFINITION = re.compile(r"^(?=[A-Za-z_])([^;{}#=]*?)\b(?!__attribute__)(\w+)\((?:[^;{}()]|\([^;{}()]*\))*\) \{",
                        re.MULTILINE)


@pytest.fixture(scope="module")
def sources():
    return {str(path.relative_to(ROOT)): path.read_text() for top in {name.split("/")[0] for name in ORDER}
            for path in sorted((ROOT / top).rglob("*")) if path.suffix in (".c", ".h", ".S", ".inc")}


def rank(name):
    folder = str(PurePosixPath(name).parent)
    found = [place for place, layer in enumerate(ORDER) for pattern in layer.split("|") if fnmatchcase(folder, pattern)]
    assert found, f"give {folder} its place in ORDER"
    return found[0]


def may_use(user, used):
    return rank(used) <= rank(user) and not any(fnmatchcase(user, a) and fnmatchcase(used, b) for a, b in BARRED)


def wrong_includes(sources):
    return [f"{name}:{number} includes {found[1]}" for name, text in sources.items()
            for number, line in enumerate(text.splitlines(), 1)
            if (found := re.match(r'# *(?:include|define \w+_HEADER) "(.*/.*)"', line)) and not may_use(name, found[1])]


def code_of(text):
    return COMMENT_OR_STRING.sub("", text)


def definers(sources):
    """The files that define each function that is not static."""
    found = defaultdict(set)
    for name, text in sources.items():
        for before, function in DEFINITION.findall(code_of(text)) if name.endswith(".c") else []:
            if before.strip() and not function.isupper() and "static" not in before.split():
                found[function].add(name)
    return found


def in_vm(names):
    return sorted(name for name in names if name.startswith("vm/"))


def defined_twice(sources):
    return [f"{function} is in {' and '.join(sorted(names))}" for function, names in definers(sources).items()
            if len(names) > 1 and in_vm(names)]


def wrong_calls(sources):
    """A header in a low folder could declare what a high one defines, and includes would not show it."""
    homes = {function: in_vm(names)[0] for function, names in definers(sources).items() if in_vm(names)}
    wrong = []
    for name in in_vm(sources):
        code = code_of(sources[name])
        own = {function for _, function in DEFINITION.findall(code)}
        wrong += [f"{name} uses {function} of {homes[function]}"
                  for function in sorted(set(re.findall(r"(?<![.>\w])(\w+)\(", code)) - own)
                  if function in homes and not may_use(name, homes[function])]
    return wrong


def weak_symbols(sources):
    return [name for name, text in sources.items() if re.search(r"\(\(.*\bweak|\.weak|pragma weak", code_of(text))]


def test_includes_run_one_way(sources):
    assert wrong_includes(sources) == []


def test_calls_within_the_vm_run_one_way(sources):
    assert wrong_calls(sources) == []


def test_no_function_of_the_vm_is_defined_twice(sources):
    assert definers(sources)["heap_new"] == {"vm/runtime/memory/heap.c"}
    assert defined_twice(sources) == []


def test_nothing_that_the_vm_defines_or_includes_is_weak(sources):
    names = {*in_vm(sources), *(header for name in in_vm(sources)
                                for header in re.findall(r'#include "(hal/.*)"', sources[name]))}
    assert weak_symbols({name: sources[name] for name in sorted(names)}) == []


def test_every_handler_in_assembly_is_used(sources):
    listed = set(re.findall(r"X\((\w+)\)", sources["vm/model/code/assembly.h"]))
    written = {name for file, text in sources.items() if file.startswith("vm/runtime/interpret/thumb2/")
               for name in re.findall(r"(?m)^ +\.macro step_([A-Z_]+)$", text)}
    assert written and written <= listed


def test_each_fault_is_named():
    sources = {
        "vm/model/low.c": '#include "vm/model/text.h"\n#include "vm/front/services.h"\n\n'
                          "int twice(void (*visit)(int),\n          int b) {\n    return high();\n}\n",
        "vm/front/high.c": "__attribute__((weak)) int high(void) {\n}\n\nstatic int twice(void) {\n}\n",
        "linker/link/other.c": '#include "vm/runtime/core/log.h"\n\nint twice(void) {\n}\n',
    }
    assert wrong_includes(sources) == ["vm/model/low.c:2 includes vm/front/services.h",
                                       "linker/link/other.c:1 includes vm/runtime/core/log.h"]
    assert wrong_calls(sources) == ["vm/model/low.c uses high of vm/front/high.c"]
    assert defined_twice(sources) == ["twice is in linker/link/other.c and vm/model/low.c"]
    assert weak_symbols(sources) == ["vm/front/high.c"]
