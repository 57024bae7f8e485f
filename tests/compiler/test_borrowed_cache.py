"""The Pico's code cache is borrowed from its method area, which gets it back when classes need it."""

import re

from harness import barebean, compile_java

# Each loop is compiled, and its frame waits in the cache while the next class takes more of the method area.
PART = """
class Part{0} {{
    static long {1};
    static int run(int x) {{
        for (int i = 0; i < 400; i++) {{
            x = x * 31 + (x >>> {2}) + i;
            if (i == 390) x += Part{3}.run(x);
        }}
        return x;
    }}
}}"""
MAIN = """
class Part{0} {{ static int run(int x) {{ return x; }} }}
class Main {{ public static void main(String[] a) {{ System.out.println(Part0.run(1)); }} }}"""
PARTS = 32
FIELDS = 100


def expected(part, x):
    for i in range(400 if part < PARTS else 0):
        x = (x * 31 + (x >> part % 31 + 1) + i) % 2**32
        x = (x + expected(part + 1, x)) % 2**32 if i == 390 else x
    return x


def test_classes_get_the_whole_area_while_frames_wait_in_the_cache():
    fields = ", ".join(f"f{each}" for each in range(FIELDS))
    source = "".join(PART.format(each, fields, each % 31 + 1, each + 1) for each in range(PARTS)) + MAIN.format(PARTS)
    run = ["run", "--board", "pico", "-verbose:gc", "-cp", compile_java({"Main.java": source})]
    output = barebean(*run, "-XX:MaxMetaspaceSize=80k", "Main").check().stdout
    assert int(output.split()[-1]) % 2**32 == expected(0, 1)
    assert re.search(r"\[gc,compiled\]", output) and "[gc,code]" not in output
    assert "Metaspace" in barebean(*run, "-Xint", "-XX:MaxMetaspaceSize=64k", "Main").stderr
