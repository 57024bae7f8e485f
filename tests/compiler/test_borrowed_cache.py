"""The Pico's code cache is borrowed from its method area, which gets it back when classes need it."""

import pytest
from harness import barebean, compile_java, java

FILLERS, PARTS, FIELDS = 9, 20, 30
TABLE_LENGTH = 5000
STEPS = "".join(f"x = x * 31 + (x >>> {step + 1}) + a[x & 3];" for step in range(24))

# The fillers' code takes most of the cache. Then each part's loop is compiled after it, and its frame waits there
# while the next part takes more of the method area.
FILLER = "static int fill{0}(int x, int[] a) {{ {1} return x + {0}; }}"
PART = """class Part{0} {{
    static long {1};
    static int run(int x) {{
        for (int i = 0; i < 400; i++) x = x * 31 + i + (i == 390 ? Part{2}.run(x) : 0);
        return x;
    }}
}}"""
MAIN = """class Part{0} {{ static int run(int x) {{ return x; }} }}
class Main {{
    {1}
    public static void main(String[] arguments) {{
        int x = 1;
        int[] a = {{1, 2, 3, 4}};
        {2}
        System.out.println(Part0.run(x));
    }}
}}"""


def test_classes_get_the_area_back_while_frames_wait_in_the_cache():
    fields = ", ".join(f"f{each}" for each in range(FIELDS))
    source = "".join(PART.format(each, fields, each + 1) for each in range(PARTS))
    source += MAIN.format(PARTS, "".join(FILLER.format(each, STEPS) for each in range(FILLERS)),
                          "".join(f"x = fill{each}(x, a);" for each in range(FILLERS)))
    program = ["-cp", compile_java({"Main.java": source}), "Main"]
    run = ["run", "--board", "pico", "-verbose:gc"]
    output = barebean(*run, "-Xcomp", "-XX:MaxMetaspaceSize=24k", *program).check().stdout
    assert output.endswith("\n" + java(*program).check().stdout) and "[gc,compiled]" in output
    assert "Metaspace" in barebean(*run, "-Xint", "-XX:MaxMetaspaceSize=14k", *program).stderr


@pytest.mark.soak
@pytest.mark.parametrize("options", [[], ["-Xcomp"]], ids=["hot", "all"])
def test_one_method_may_take_most_of_the_area(options):
    """The cache leaves nothing behind that would split the free room in two."""
    numbers = ", ".join(str(100_000 + 7 * each) for each in range(TABLE_LENGTH))
    program = ["-cp", compile_java({"Main.java": f"""
        class Table {{ static int[] numbers = {{{numbers}}}; }}
        class Main {{
            static int sum(int[] numbers) {{ int sum = 0; for (int each : numbers) sum += each; return sum; }}
            public static void main(String[] arguments) {{
                System.out.println(sum(new int[200]));
                System.out.println(sum(Table.numbers));
            }}
        }}"""}), "Main"]
    output = barebean("run", "--board", "pico", *options, *program).check().stdout
    assert output == java(*program).check().stdout
