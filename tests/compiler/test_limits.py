"""The compiler on the chip where memory is short, with the heap and the cache of a real board."""

from pathlib import Path

import pytest
from harness import barebean, compile_java, java

pytestmark = pytest.mark.parametrize("options", [[], ["-Xcomp"]], ids=["hot", "all"])

BOARD = "stm32f4discovery"


def compare(classes, main, *options):
    output = barebean("run", "--board", BOARD, *options, "-cp", classes, main).check().stdout
    assert output == java("-Xmx8m", "-cp", classes, main).check().stdout


def test_stacks_grow_shrink_and_overflow_and_the_heap_fills(options):
    compare(compile_java(Path(__file__).with_name("Crowding.java")), "Crowding", *options)


def method_of(count):
    """All its variables are live in a loop, across branches and a call."""
    names = [f"v{each}" for each in range(count)]
    starts = "".join(f"int {name} = x + {each};" for each, name in enumerate(names))
    steps = "".join(f"{name} += {names[each - 1]};" + (f"if ({name} < 0) x = next(x);" if each % 16 == 0 else "")
                    for each, name in enumerate(names))
    return f"""static int with{count}(int x) {{
        {starts} for (int i = 0; i < 100; i++) {{ {steps} }} return x ^ {"^".join(names)};
    }}"""


def test_a_method_of_hundreds_of_slots_is_compiled_or_left_alone(options):
    counts = [40, 130, 300]
    calls = "".join(f"System.out.println(with{count}(i));" for count in counts)
    compare(compile_java({"Slots.java": f"""class Slots {{ {"".join(map(method_of, counts))}
        static int next(int x) {{ for (int i = 0; i < 2; i++) x = x * 31 + 1; return x; }}
        public static void main(String[] a) {{ for (int i = 0; i < 5; i++) {{ {calls} }} }} }}"""}), "Slots", *options)


def test_the_firmwares_library_calls_what_the_application_brings(options):
    compare(compile_java({"Brought.java": """import java.util.*;
        class Brought { public static void main(String[] a) {
            List<Integer> list = new ArrayList<>(List.of(3, 1, 2));
            int sum = 0;
            for (int i = 0; i < 200; i++) {
                list.add(i);
                list.removeIf(each -> each % 8 == 7 || list.size() > 9);
                list.sort(Comparator.reverseOrder());
                sum = sum * 31 + list.stream().filter(each -> each % 2 == 0).mapToInt(each -> each).sum();
            }
            System.out.println(sum);
        } }"""}), "Brought", *options)
