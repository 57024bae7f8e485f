"""Code compiled just in time is dropped when it must be, and the program goes on with the right results."""

import re
from pathlib import Path

import pytest
from harness import barebean, compile_java, java

SMALL_CACHE_BOARD = "netduinoplus2"
# The cache gets what the method area leaves of the core-coupled memory.
SMALL_CACHE = "-XX:MaxMetaspaceSize=64k"

pytestmark = pytest.mark.parametrize("options", [[], ["-Xcomp"]], ids=["hot", "all"])


def droppings(classes, main, board, options):
    """For each time that the code cache was emptied, the share of it that was in use."""
    output = barebean("run", "--board", board, "--count", "-verbose:gc", *options, "-cp", classes, main).check().stdout
    assert re.sub(r"\[gc.*\n", "", output) == java("-cp", classes, main).stdout
    return [int(used) / int(size) for used, size in re.findall(r"\[gc,compiled] (\d+) -> 0 of (\d+)", output)]


def test_a_later_class_undoes_an_inlining(options):
    classes = compile_java(Path(__file__).with_name("Overriding.java"))
    assert len(droppings(classes, "Overriding", "mps2-an385", options)) >= 3


@pytest.mark.parametrize("board", ["mps2-an385", SMALL_CACHE_BOARD])
def test_frames_go_on_from_every_kind_of_site(board, options):
    classes = compile_java(Path(__file__).with_name("Waiting.java"))
    assert len(droppings(classes, "Waiting", board, ["-Xmx48k", *options])) >= 15


def test_wrong_guesses_drop_nothing_but_a_later_subclass_does(options):
    classes = compile_java(Path(__file__).with_name("Guessing.java"))
    assert 1 <= len(droppings(classes, "Guessing", "mps2-an385", options)) <= 2


def test_unloading_frees_compiled_code(options):
    classes = compile_java(Path(__file__).with_name("Replacing.java"))
    shares = droppings(classes, "Replacing", "mps2-an385", options)
    assert len(shares) == 10
    # Which lukewarm methods are compiled depends on addresses, but code that stayed would add up over the rounds.
    assert 0 < min(shares) and max(shares) < 1.5 * shares[0]


def test_a_class_that_only_a_compiled_frame_has_stays_loaded(options):
    classes = compile_java(Path(__file__).with_name("Holding.java"))
    assert len(droppings(classes, "Holding", "mps2-an385", options)) == 3


def test_a_full_cache_falls_back_and_later_starts_afresh(options):
    methods = ["static int m%d(int x) { int y = 1; %s return x; }"
               % (m, "".join(f"x = x * 31 + (y ^= x >>> {(m + s) % 23 + 1}) + {s};" for s in range(16)))
               for m in range(80)]
    calls = "".join(f"x = m{m}(x);" for m in range(len(methods)))
    classes = compile_java({"Wide.java": f"""class Wide {{ {' '.join(methods)}
        public static void main(String[] a) {{
            int x = 1;
            for (int i = 0; i < 5000; i++) {{ {calls} }}
            System.out.println(x);
        }} }}"""})
    shares = droppings(classes, "Wide", SMALL_CACHE_BOARD, [SMALL_CACHE, *options])
    assert shares and min(shares) > 0.5
