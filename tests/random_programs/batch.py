"""Many random programs in one image. Each prints one line, with its name and a hash of all that it computed."""

from pathlib import Path

from harness.command import BUILD, barebean
from harness.jdk import locked
from harness.programs import Program
from random_programs.program import COMPANY, generate, source_of

FOLDER = BUILD / "tests" / "random"
SIZE = COMPANY
SECONDS = 120

# A small heap makes collections happen under the programs' frames.
HEAP = "-Xmx48k"
ENGINES = {
    "interpreted": ["-Xint"],
    "sealed": ["--sealed"],
    "jit": [],
    "compiled": ["-Xcomp"],
    "aot": ["--aot=**"],
    "estimated": ["--aot"],
    "linked-aot": ["--linked", "--aot=**"],
    "linked-estimated": ["--linked", "--aot"],
}


def main_source(names):
    calls = "".join(f'if (args.length == 0 || java.util.List.of(args).contains("{name}")) '
                    f'{{ {name}.run(); Trace.end("{name}"); }}\n' for name in names)
    return f"class Main {{ public static void main(String[] args) {{\n{calls}}} }}\n"


def write_batch(label, programs):
    """The programs are by name. Returns a test program of the harness."""
    files = {f"{name}.java": source_of(program, name) for name, program in programs.items()}
    files.update({path.name: path.read_text() for path in Path(__file__).parent.glob("*.java")})
    files["Main.java"] = main_source(programs)
    folder = FOLDER / label
    with locked(FOLDER):
        folder.mkdir(exist_ok=True)
        for stale in folder.iterdir():
            if stale.name not in files:
                stale.unlink()
        for name, text in files.items():
            if not (folder / name).exists() or (folder / name).read_text() != text:
                (folder / name).write_text(text)
    return Program(folder)


def numbered_batch(number):
    seeds = range(number * SIZE, (number + 1) * SIZE)
    return write_batch(str(number), {f"Program{seed}": generate(seed) for seed in seeds})


def results_in(output):
    return {line.split()[0]: line for line in output.split("\n")[:-1] if line.startswith("Program")}


def failures(batch, engine, board, seconds=SECONDS):
    """Says, by name, how programs differ from OpenJDK. After a crash, the remaining ones still run."""
    expected = results_in(batch.expected().check().stdout)
    waiting, found = list(expected), {}
    while waiting:
        result = barebean("run", "--board", board, "--timeout", seconds, HEAP, *ENGINES[engine],
                          *batch.java_arguments(), *waiting)
        actual = results_in(result.stdout)
        found.update({name: f"{line}, not {expected[name]}" for name, line in actual.items() if line != expected[name]})
        waiting = [name for name in waiting if name not in actual]
        if waiting or result.status != 0:
            found[waiting.pop(0) if waiting else "exit"] = f"status {result.status}: {result.stderr[:600]}"
    return found
