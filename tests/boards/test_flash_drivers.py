"""The register writes of the drivers that no emulator can run, against the steps in the chips' manuals."""

from harness import BUILD, ROOT, run


def writes(tmp_path, board, folder, read_value, *pages):
    """A line for each page's erase, and one for writing two words into the first."""
    run("gcc", "-I", ROOT, "-I", BUILD / "obj" / "boards" / board, ROOT / "hal" / "chips" / folder / "flash.c",
        ROOT / "tests" / "boards" / "flash_driver.c", "-o", tmp_path / "driver").check()
    return [line.strip() for line in run(tmp_path / "driver", read_value, *pages).check().stdout.splitlines()]


def test_lm3s(tmp_path):
    assert writes(tmp_path, "lm3s6965evb", "lm3s", "0", "0x3f000") == [
        "400fe140=31 400fd000=3f000 400fd008=a4420002",
        "400fd004=11112222 400fe140=31 400fd000=3f000 400fd008=a4420001 "
        "400fd004=33334444 400fe140=31 400fd000=3f004 400fd008=a4420001"]


def test_stm32f1(tmp_path):
    unlock = "40022004=45670123 40022004=cdef89ab 4002200c=34"
    assert writes(tmp_path, "stm32vldiscovery", "stm32/f1", "0x80", "0x801f000") == [
        f"{unlock} 40022010=2 40022014=801f000 40022010=42 40022010=80",
        f"{unlock} 40022010=1 801f000:2222 801f002:1111 801f004:4444 801f006:3333 40022010=80"]


def test_stm32f4(tmp_path):
    unlock = "40023c04=45670123 40023c04=cdef89ab 40023c0c=f3"
    finish = "40023c10=80000000 40023c00=80000005 40023c00=80001005 40023c00=80000005 40023c00=80000405"
    sectors = {"0x8004000": 1, "0x8008000": 2, "0x8010000": 4, "0x8020000": 5, "0x80c0000": 10, "0x80e0000": 11}
    assert writes(tmp_path, "stm32f4discovery", "stm32/f4", "0x80000405", *sectors) == [
        *(f"{unlock} 40023c10={0x202 | n << 3:x} 40023c10={0x10202 | n << 3:x} {finish}" for n in sectors.values()),
        f"{unlock} 40023c10=201 8004000=11112222 8004004=33334444 {finish}"]
