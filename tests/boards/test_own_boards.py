"""A user's own board, with an installed Barebean: every command, the cache, and mistakes that only firmware shows."""

import os
import re
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import BUILD, ROOT, compile_java, run
from harness.command import TIME_LIMIT
from harness.wired import Qemu

GREETING = "Hello from Java on a Cortex-M\n"
BUILDING = r"barebean: building the (open|sealed) firmware of \S+, for the first use\n"


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / "my, 100% é"
    run("make", "-C", ROOT, f"BUILD={os.path.relpath(BUILD, ROOT)}", "install-files", f"PREFIX={folder}",
        env={"MAKEFLAGS": ""}).check()
    yield folder
    shutil.rmtree(folder)


class User:
    def __init__(self, prefix, home):
        self.command = prefix / "bin" / "barebean"
        self.home = home
        self.environment = {"XDG_CACHE_HOME": str(home / "cache, 5% é")}
        self.cache = home / "cache, 5% é" / "barebean" / "firmware"
        self.hello = ["-cp", compile_java(ROOT / "examples" / "hello" / "Hello.java"), "Hello"]

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_bytes(text.encode())

    def __call__(self, *arguments, **environment):
        return run(self.command, *arguments, cwd=self.home, env={**self.environment, **environment})

    def start(self, *arguments):
        return subprocess.Popen([self.command, *arguments], cwd=self.home, env={**os.environ, **self.environment},
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.fixture
def user(prefix, tmp_path):
    return User(prefix, tmp_path)


ASKER = """
    import barebean.Board;
    class Main {
        public static void main(String[] names) {
            System.out.println(Board.name());
            for (String name : Board.pinNames()) {
                if (!name.startsWith("P0.")) {
                    System.out.println(name + " " + Board.chipPinName(name));
                }
            }
            System.out.println(new byte[17000].length);
        }
    }"""


@pytest.mark.parametrize("kind", [[], ["--sealed"]], ids=["open", "sealed"])
def test_more_ram_and_other_pins(user, kind):
    folder = "ma carte; `é` $x"
    user.write(f"{folder}/board.mk", '\ufeffEXTENDS = microbit\r\nNAME = big\r\nTITLE = "A" \\ ??/ */ é\r\n'
               'RAM_SIZE = 32K\r\nCRYSTAL_HZ = 32000000\r\nPINS = LED=P0.1 OLD=P0.2\r\n'
               'PINS += LED=P0.5 É"\\??/灯=P0.6,low\r\nPINS -= OLD\r\n')
    arguments = ["run", "--board", f"./{folder}", *kind, "-cp", compile_java({"Main.java": ASKER}), "Main"]
    first, second = user(*arguments).check(), user(*arguments).check()
    assert first.stdout == second.stdout == 'big\nLED P0.5\nÉ"\\??/灯 P0.6\n17000\n'
    assert re.fullmatch(BUILDING, first.stderr) and second.stderr == ""


def test_every_command_takes_a_folder(user):
    user.write("mine/board.mk",
               "EXTENDS = lm3s6965evb\nCRYSTAL_HZ = 6000000\nPINS += LAMP=PF0\n"
               'OPENOCD = -f probe.cfg -c "transport select swd"\n')
    board, hello = ["--board", "./mine"], user.hello
    for kind in [], ["--linked"], ["--tailor"], ["--sealed"], ["--aot"]:
        assert user("run", *board, *kind, *hello).check().stdout == GREETING
    assert "board drivers" in user("size", *board, *hello).check().stdout
    assert "has every class and member" in user("check", *board, *hello).check().stdout

    native = ROOT / "examples" / "native"
    for kind in "--sealed", "--linked":
        arguments = [kind, "--native", next(native.glob("*.c")), native / "Checksum.java"]
        assert user("run", *board, *arguments).check().stdout == user(
            "run", "--board", "lm3s6965evb", *arguments).check().stdout

    run("openssl", "genpkey", "-algorithm", "ed25519", "-out", user.home / "key.pem").check()
    user("sign", *board, "--key", "key.pem", "-o", "app.bba", *hello).check()
    assert user("run", *board, "--trust", "key.pem", "app.bba").check().stdout == GREETING

    user("build", *board, "-o", "app.hex", *hello).check()
    assert user("run", *board, "app.hex").check().stdout == GREETING
    assert "built for mine, which is not built in; give that board's folder" in user("run", "app.hex").stderr
    assert "built for --board mine, not for lm3s6965evb" in user("run", "--board", "lm3s6965evb", "app.hex").stderr
    assert re.search(r"add_script_search_dir \S+/mine' -f probe.cfg -c 'transport select swd' ",
                     user("flash", *board, "--dry-run", "app.hex").check().stdout)

    user("new", "a project", *board).check()
    tested = run("make", "test", f"BAREBEAN={user.command}", cwd=user.home / "a project",
                 env={**user.environment, "MAKEFLAGS": ""}).check()
    assert "Blinking on mine\n" in tested.stdout and "building" not in tested.stderr

    user.write("mine/board.mk", "EXTENDS = lm3s6965evb\nSTORE_SIZE = 2K\n")
    assert "store elsewhere than ./mine/board.mk has them" in user("flash", *board, "--dry-run", "app.hex").stderr


def ticker(word):
    return """class Main { public static void main(String[] a) throws Exception {
        while (true) { System.out.println("<%s>"); Thread.sleep(50); } } }""" % word


def test_deploy_and_watch(user):
    user.write("mine/board.mk", "EXTENDS = mps2-an385\nRAM_SIZE = 2M\n")
    user.write("app/Main.java", ticker("first"))
    built = user("build", "--board", "./mine", "-o", "app.elf", "app/Main.java").check()
    # The whole library was linked, and it names nothing that it lacks.
    assert re.fullmatch(BUILDING, built.stderr)

    second = ["-cp", compile_java({"Main.java": ticker("second")}), "Main"]
    with Qemu("mps2-an385", user.home / "app.elf") as board:
        board.expect("<first>")
        user("deploy", "--port", board.port, "--board", "./mine", "--linked", *second).check()
        board.expect("<second>")
        # The board greets with its name, which a folder in the current one has too.
        assert "mine accepted" in user("deploy", "--port", board.port, "app/Main.java").check().stderr
        board.expect("<first>")
        (user.home / "mine").rename(user.home / "moved")
        assert "no board 'mine'" in user("deploy", "--port", board.port, *second).stderr
        assert "is a mine, not a moved" in user("deploy", "--port", board.port, "--board", "moved", *second).stderr

    with user.start("run", "--watch", "--timeout", str(TIME_LIMIT), "--board", "./moved", "app/Main.java") as watch:
        assert "<first>\n" in watch.stdout
        user.write("app/Main.java", ticker("third"))
        assert "<third>\n" in watch.stdout
        watch.terminate()


def test_more_flash_on_the_pico(user):
    user.write("big/board.mk", "EXTENDS = pico\nFLASH_SIZE = 16M\nFIT_LIBRARY = no\nAPPLICATION_START = 0x10280000\n"
               "APPLICATION_SIZE = 8M\nSTORE_START = 0x10FF8000\n")
    user("build", "--board", "./big", "-o", "app.uf2", *user.hello).check()
    # rp2040js is in the usual cache, and running an image needs no firmware.
    assert run(user.command, "run", "--board", "./big", "app.uf2", cwd=user.home).check().stdout == GREETING


DRIVER = """
    #include "hal/chips/lm3s/lm3s.h"
    #include "../shared/answer.h"
    int sensor_read(void) { return ANSWER; }"""
SENSOR = 'class Main { static native int read(); public static void main(String[] a) { System.out.print(read()); } }'
GLUE = "int sensor_read(void); int32_t native_Main_read(void) { return sensor_read(); }"


def test_the_cache_follows_all_that_matters(user, prefix):
    user.write("mine/board.mk", 'EXTENDS = lm3s6965evb\nDRIVERS += "my sensor.c"\n')
    user.write("mine/my sensor.c", DRIVER)
    user.write("shared/answer.h", "#define ANSWER 42\n")
    user.write("glue.c", GLUE)
    classes = compile_java({"Main.java": SENSOR})

    def read(**environment):
        result = user("run", "--board", "./mine", "--sealed", "--native", "glue.c", "-cp", classes, "Main",
                      **environment).check()
        return result.stdout, "building" in result.stderr

    assert [read(), read()] == [("42", True), ("42", False)]
    user.write("shared/answer.h", "#define ANSWER 43\n")
    assert read() == ("43", True)
    user.write("mine/board.mk", '# Only a comment and a probe.\nOPENOCD = -f x\nEXTENDS = lm3s6965evb\n'
               'EMULATOR_PROGRAMS_FLASH = yes\nDRIVERS += "my sensor.c"\n')
    assert read() == ("43", False)

    real = shutil.which("arm-none-eabi-gcc")
    user.write("bin/arm-none-eabi-gcc", f'#!/bin/sh\n[ "$1" != --version ] || echo later\nexec {real} "$@"\n')
    (user.home / "bin" / "arm-none-eabi-gcc").chmod(0o755)
    assert read(PATH=f"{user.home / 'bin'}:{os.environ['PATH']}") == ("43", True)

    # An entry that has gone unused for long goes when another is built.
    for entry in user.cache.glob("mine-*"):
        os.utime(entry, (0, 0))
    assert read() == ("43", False)
    digest = prefix / "lib" / "barebean" / "cores" / "m3" / "digest"
    digest.write_text(f"{digest.read_text()}another build\n")
    assert read() == ("43", True) and len(list(user.cache.glob("mine-*"))) == 2


def test_the_cache_sees_what_the_assembler_reads_and_not_the_time(user):
    user.write("mine/board.mk", "EXTENDS = lm3s6965evb\nDRIVERS += table.S stamp.c\n")
    user.write("mine/table.S", '.section .rodata.table, "a"\n.global table\ntable: .incbin "table.bin"\n')
    user.write("mine/stamp.c", "const char stamp[] = __DATE__ __TIME__;\n")
    user.write("glue.c", "extern const char table[]; int32_t native_Main_read(void) { return table[0]; }")
    arguments = ["run", "--board", "./mine", "--sealed", "--native", "glue.c",
                 "-cp", compile_java({"Main.java": SENSOR}), "Main"]
    for letter, builds in ("A", 1), ("A", 0), ("B", 1):
        user.write("mine/table.bin", letter)
        result = user(*arguments).check()
        assert (result.stdout, result.stderr.count("building")) == (str(ord(letter)), builds)


def test_a_cache_that_cannot_be_written(user):
    user.write("mine/board.mk", "EXTENDS = microbit\n")
    user.write("file", "")
    result = user("run", "--board", "./mine", *user.hello, XDG_CACHE_HOME=str(user.home / "file"))
    assert result.status == 1 and "set XDG_CACHE_HOME to another folder" in result.stderr


def test_the_reference_voltage_of_any_chip(user):
    user.write("mine/board.mk", "EXTENDS = microbit\nANALOG_MILLIVOLTS = 2800\n")
    user.write("glue.c", "extern const uint16_t hal_adc_full_scale_millivolts;\n"
               "int32_t native_Main_read(void) { return hal_adc_full_scale_millivolts; }")
    assert user("run", "--board", "./mine", "--sealed", "--native", "glue.c",
                "-cp", compile_java({"Main.java": SENSOR}), "Main").check().stdout == "2800"


@pytest.mark.parametrize("text, cause", [
    ("EXTENDS = mps2-an385\nCORE = m4f", "the emulated mps2-an385 has the core m3, which cannot run code for m4f"),
    ("EXTENDS = stm32f4discovery\nRAM_SIZE = 192K", "RAM_START and RAM_SIZE go beyond the 128K"),
    ("EXTENDS = microbit\nFLASH_START = 0x1000\nFLASH_SIZE = 252K", "the emulated microbit starts from 0x00000000"),
])
def test_what_an_emulator_cannot_start(user, text, cause):
    user.write("mine/board.mk", text)
    assert f"board.mk:2: {cause}" in user("run", "--board", "./mine", "--sealed", *user.hello).stderr


def test_a_chip_of_ones_own(user, prefix):
    chips = prefix / "lib" / "barebean" / "source" / "hal" / "chips" / "lm3s"
    user.write("chip/slow.h", (chips / "lm3s.h").read_text().replace("50000000U", "25000000U"))
    user.write("chip/slow.mk", (chips / "lm3s.mk").read_text().replace("hal/chips/lm3s/start.c", "start.c"))
    user.write("chip/start.c", (chips / "start.c").read_text())
    user.write("chip/board.mk", "EXTENDS = lm3s6965evb\nCHIP = slow\nIMAGES = sealed\n")
    user.write("mine/board.mk",
               "EXTENDS = ../chip\nDRIVERS -= hal/chips/lm3s/adc.c\nDRIVERS += hal/common/none/adc.c\n")
    classes = compile_java({"Main.java": """
        class Main { public static void main(String[] a) { System.out.print(barebean.Board.cpuHertz()); } }"""})
    result = user("run", "--board", "./mine", "-cp", classes, "Main").check()
    assert result.stdout == "25000000" and re.fullmatch(BUILDING, result.stderr)
    user.write("chip/slow.h", (chips / "lm3s.h").read_text().replace("50000000U", "20000000U"))
    assert user("run", "--board", "./mine", "-cp", classes, "Main").check().stdout == "20000000"


def test_firmware_is_the_same_wherever_it_is_built(user, tmp_path):
    elsewhere = User(BUILD, tmp_path / "elsewhere")
    for each in user, elsewhere:
        each.write("mine/board.mk", "EXTENDS = microbit\nDRIVERS += where.c idle.S\n")
        each.write("mine/where.c", 'const char *where(void) { return __FILE__; }\n')
        each.write("mine/idle.S", ".thumb\nidle: bx lr\n")
        each("build", "--board", "./mine", "-o", "app.elf", *each.hello).check()
    assert (user.home / "app.elf").read_bytes() == (elsewhere.home / "app.elf").read_bytes()
    assert os.fsencode(tmp_path) not in (user.home / "app.elf").read_bytes()

    def firmware_id():
        return re.search(r"(\w+) A link_firmware_id", run("arm-none-eabi-nm", user.home / "app.elf").stdout)[1]
    before = firmware_id()
    user.write("mine/board.mk", "EXTENDS = microbit\nDRIVERS += where.c idle.S\nRAM_SIZE = 32K\n")
    user("build", "--board", "./mine", "-o", "app.elf", *user.hello).check()
    assert firmware_id() != before


def test_an_interrupted_build_and_several_at_once(user):
    user.write("mine/board.mk", "EXTENDS = microbit\n")
    with user.start("run", "--board", "./mine", *user.hello) as first:
        while first.poll() is None and not list(user.cache.glob("draft/*")):
            time.sleep(0.005)
        first.kill()
    assert first.returncode == -signal.SIGKILL and not list(user.cache.glob("mine-*"))
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: user("run", "--board", "./mine", *user.hello).check(), range(3)))
    assert [result.stdout for result in results] == [GREETING] * 3
    assert re.fullmatch(BUILDING, "".join(result.stderr for result in results))
    assert not (user.cache / "draft").exists()


@pytest.mark.parametrize("line, options, cause", [
    ("PINS += LAMP=PF7", ["--sealed"], "the lm3s has no pin PF7; it has PA0-PA7, "),
    ("SEALED_STACK_SIZE = 512", ["--sealed"], r"SEALED_STACK_SIZE is 512 bytes, and the C stack can need \d+;"),
    ("DRIVERS += deep.c", ["--sealed"], r"SEALED_STACK_SIZE is 1280 bytes, and the C stack can need 2\d\d\d;"),
    ("DRIVERS += broken.c", ["--sealed"], r".*broken.c does not compile:\n.*broken.c:2:"),
    ("DRIVERS += hal/common/none/adc.c", ["--sealed"], r"(?s:.*)multiple definition"),
    ("RAM_SIZE = 29K", [], r"RAM_SIZE is 29696 bytes, but open firmware needs \d+"),
    ("APPLICATION_START = 0x8000", [], "the VM alone takes"),
    ("APPLICATION_START = 0x2C000", [], "the core of the class library takes"),
    ("FIT_LIBRARY = no", [], "open firmware takes .* set FIT_LIBRARY = yes"),
    ("IMAGES = open", ["--sealed"], "this needs sealed firmware"),
    ("RAM_SIZE = 96K", ["--sealed"], "RAM_START and RAM_SIZE go beyond the 64K at 0x20000000"),
    ("FLASH_SIZE = 512K", ["--sealed"], "FLASH_START and FLASH_SIZE go beyond the 256K"),
])
def test_mistakes_that_need_firmware_or_an_emulator(user, line, options, cause):
    user.write("mine/board.mk", f"EXTENDS = lm3s6965evb\n{line}\n")
    user.write("mine/broken.c", "int fine;\nint broken = ;\n")
    user.write("mine/deep.c", """
        #include "hal/interrupt.h"
        static HalInterrupt interrupt;
        static void handle(HalInterrupt *self) { volatile char bytes[1500]; bytes[self->irq] = 0; (void)bytes; }
        bool sensor_start(void) { return hal_interrupt_attach(&interrupt, 7, handle); }""")
    result = user("run", "--board", "./mine", *options, *user.hello)
    assert result.status != 0 and re.search(f"barebean: ./mine/board.mk:2: {cause}", result.stderr), result


def test_a_driver_that_cannot_be_bounded_gets_a_warning(user):
    user.write("mine/board.mk", "EXTENDS = lm3s6965evb\nDRIVERS += hook.c\n")
    user.write("mine/hook.c", "static void unseen(void) {}\nvoid (*hook)(void) = unseen;\n")
    result = user("run", "--board", "./mine", "--sealed", *user.hello).check()
    assert result.stdout == GREETING and "mine/board.mk:2: warning: SEALED_STACK_SIZE is not checked" in result.stderr


def test_a_board_without_an_emulator(user):
    user.write("mine/board.mk", "EXTENDS = stm32vldiscovery\nEMULATOR =\n")
    assert "mine has no emulator" in user("run", "--board", "./mine", *user.hello).stderr
