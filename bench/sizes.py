"""Flash, RAM and the instructions from reset to main."""

import re
from pathlib import Path
from zipfile import ZipFile

from bench.figures import Figure, Section, figure_section
from bench.tools import BENCH, BUILD, QUICK_JVM, ROOT, WORK, barebean, classes_of, output_of

KIB = 1024
HELLO = ROOT / "examples" / "hello"
FOOTPRINT = BENCH / "footprint"


def build(board: str, folder: Path, main: str, *options: str) -> tuple[Path, str]:
    """Returns the .bin, and what the command said of it."""
    image = WORK / f"{main}-{board}.bin"
    return image, barebean("build", "--board", board, *options, "-o", image, "-cp", classes_of(folder), main)


def reported(pattern: str, report: str) -> int:
    return int(re.findall(pattern, report)[0])


def last_numbers(main: str, *options: str) -> list[int]:
    """What a program prints after its greeting."""
    return [int(line) for line in barebean("run", *options, "-cp", classes_of(FOOTPRINT), main).splitlines()[1:]]


def checked_size(main: str) -> int:
    """Of a sealed image for the microbit, which must print what OpenJDK does."""
    image, _ = build("microbit", FOOTPRINT, main, "--sealed")
    printed = barebean("run", "--board", "microbit", image)
    if printed != output_of("java", *QUICK_JVM, "-cp", classes_of(FOOTPRINT), main):
        raise SystemExit(f"{main} prints {printed!r} on the microbit, which is not what OpenJDK prints")
    return image.stat().st_size


def sealed_sizes() -> list[Figure]:
    hello, report = build("microbit", HELLO, "Hello", "--sealed")
    fixed_ram = reported(r"RAM: +(\d+) bytes used", report)
    heap_in_use, = last_numbers("HeapInUse", "--board", "microbit", "--sealed")
    return [
        Figure("Sealed Hello for microbit: bytes of the .bin", hello.stat().st_size, 20 * KIB, "KVM: 203 KiB"),
        Figure("Its RAM outside the heap, C stack included: bytes", fixed_ram),
        Figure("That, with the heap that the VM and the main thread use: bytes", fixed_ram + heap_in_use, 2.5 * KIB,
               "KVM: 15 KiB"),
        Figure("Sealed Blinky for microbit: bytes",
               build("microbit", ROOT / "examples" / "blinky", "Blinky", "--sealed")[0].stat().st_size, 28 * KIB),
        Figure("Sealed ArrayList, HashMap and String.format for microbit: bytes", checked_size("Tally"), 52 * KIB),
        Figure("Sealed ArrayList, HashMap, stream and String.format for microbit: bytes", checked_size("Everyday"),
               96 * KIB),
        Figure("Sealed String.format with Locale.GERMANY for microbit: bytes",
               build("microbit", FOOTPRINT, "German", "--sealed")[0].stat().st_size),
    ]


def open_sizes() -> list[Figure]:
    _, report = build("netduinoplus2", HELLO, "Hello")
    room = reported(r"application (\d+)\)", report) + reported(r"(\d+) left for the application", report)
    library = BUILD / "lib" / "barebean"
    classes = {name.removesuffix(".class") for name in ZipFile(library / "classes.jar").namelist()
               if name.endswith(".class")}
    resident = (library / "boards" / "netduinoplus2" / "resident.txt").read_text(encoding="utf-8").splitlines()
    return [
        Figure("Open firmware for netduinoplus2: bytes", reported(r"firmware (\d+)", report)),
        Figure("Library classes that it has no room for", len(classes.difference(resident)), 0),
        Figure("Its flash for applications: bytes", room, 256 * KIB, higher_is_better=True),
    ]


def module_sizes() -> list[Figure]:
    """The usual firmware and method area, since a .bba is never tailored."""
    figures = []
    expected = output_of("java", *QUICK_JVM, "-cp", classes_of(FOOTPRINT), "FiveLines")
    for kind in "class files", "linked":
        options = ["--linked"] if kind == "linked" else []
        archive = WORK / "FiveLines.bba"
        barebean("build", "--board", "microbit", *options, "-o", archive, FOOTPRINT / "FiveLines.java")
        if barebean("run", "--board", "microbit", archive) != expected:
            raise SystemExit(f"FiveLines, {kind}, does not print on the microbit what OpenJDK prints")
        report = barebean("build", "--board", "microbit", "-o", WORK / "FiveLines.hex", archive)
        figures.append(Figure(f"Five lines with List.of and ArrayDeque on the microbit, {kind}: bytes of flash",
                              reported(r"application (\d+)\)", report)))
    return figures


def instructions_before_main(*options: str) -> int:
    """Counts, in QEMU's log of single steps, up to the first instruction of the unaltered Hello's main."""
    image, log = WORK / "start-up.elf", WORK / "start-up.log"
    barebean("build", "--board", "mps2-an385", *options, "-o", image, "-cp", classes_of(HELLO), "Hello")
    output_of("qemu-system-arm", "-M", "mps2-an385", "-nic", "none", "-display", "none", "-monitor", "none",
              "-serial", "null", "-semihosting-config", "enable=on,target=native", "-icount", "shift=0,sleep=off",
              "-kernel", image, "-singlestep", "-d", "exec,nochain", "-D", log)
    functions = [line.split()[-1] for line in log.read_text().splitlines() if line.startswith("Trace")]
    called = functions.index("thunk_barebean_vm_Launcher_callMain")
    return next(step for step in range(called, len(functions))
                if re.fullmatch(r"interpret_(thumb2_)?(?!INVOKE_NATIVE)[A-Z]\w*", functions[step]))


def start_up() -> list[Figure]:
    figures = []
    for kind, target, others in [("sealed", 5000, "KVM: 71,040"), ("linked", 8000, ""),
                                 ("open", 50000, "FlintJVM: 1,694,200")]:
        options = [] if kind == "open" else [f"--{kind}"]
        entered, greeted = last_numbers("Startup", "--board", "mps2-an385", "--count", *options)
        figures += [
            Figure(f"Reset to Hello's main on mps2-an385, {kind}: instructions", instructions_before_main(*options),
                   target),
            Figure(f"Reset to nanoTime in a main of five statements, {kind}: instructions", entered),
            Figure(f"Reset to the end of that program's first line, {kind}: instructions", greeted, None, others),
        ]
    return figures


def measure() -> list[Section]:
    return [figure_section("Size and start-up", [*sealed_sizes(), *open_sizes(), *module_sizes(), *start_up()])]
