"""What an HTTPS request costs a sealed program."""

import re
import sys
import time
from pathlib import Path

from bench.figures import Figure, Section, figure_section
from bench.peer import HTTPS_FILES as FILES, HTTPS_PORT, run_beside
from bench.sizes import KIB, build
from bench.tools import BENCH, cached, classes_of, output_of

FOLDER = BENCH / "tls"
PAGE_SIZE = 1000
KEYS = {"RSA-2048": ["rsa:2048"], "P-256": ["ec", "-pkeyopt", "ec_paramgen_curve:P-256"]}
ENGINES = {"interpreted": ["--sealed"], "compiled by the estimate": ["--aot"],
           "compiled by a profile": [f"--aot-profile={FILES / f'{key}.folded'}" for key in KEYS],
           "all compiled": ["--aot=**"]}


def authority(key: str) -> Path:
    """Makes an authority and a server's certificate from it. With RSA, their sizes are the same each time."""
    def make() -> str:
        FILES.mkdir(parents=True, exist_ok=True)
        (FILES / "page").write_bytes(bytes(PAGE_SIZE))
        request = ["openssl", "req", "-config", "/dev/null", "-x509", "-newkey", *KEYS[key], "-nodes", "-days", "3650"]
        output_of(*request, "-subj", "/CN=root", "-set_serial", "1", "-addext", "basicConstraints=critical,CA:true",
                  "-keyout", f"{root}.key", "-out", root)
        output_of(*request, "-subj", "/CN=server", "-set_serial", "2", "-addext", "subjectAltName=IP:10.0.2.2",
                  "-CA", root, "-CAkey", f"{root}.key", "-keyout", FILES / f"{key}.key", "-out", FILES / f"{key}.pem")
        return ""

    root = FILES / f"{key}-root.pem"
    cached(f"{key}.certificates", [Path(__file__)], make)
    return root


def request(board: str, key: str, *options: str) -> str | None:
    """What the command says of a run, or None if the heap was too small."""
    said = run_beside(f"https {key}", "--board", board, "--net", *options, "--ca", authority(key),
                      "-cp", classes_of(FOLDER), "Request", f"https://10.0.2.2:{HTTPS_PORT}/page",
                      str(time.time_ns() // 1_000_000))
    if "OutOfMemoryError" in said:
        return None
    if str(PAGE_SIZE) not in said.splitlines():
        sys.exit(f"the request failed on {board}:\n{said}")
    return said


def instructions(board: str, key: str, *options: str) -> int:
    """In millions. The profiler leaves out the time that is spent waiting for the server.

    An interpreted run leaves the profile that later ones are compiled by.
    """
    is_interpreted = list(options) == ENGINES["interpreted"]
    said = request(board, key, f"--profile={FILES / (key if is_interpreted else 'compiled')}.folded", *options)
    return round(int(re.findall(r"about (\d+) instructions", said or "")[0]) / 1e6)


def least_heap(key: str) -> int:
    """In KiB. Objects are alike on every board, and this one is the quickest to emulate."""
    fails, works = 32, 96
    while works - fails > 1:
        middle = (fails + works) // 2
        if request("mps2-an385", key, "--sealed", f"-Xmx{middle}k") is None:
            fails = middle
        else:
            works = middle
    return works


def flash(board: str, *options: str) -> int:
    return build(board, FOLDER, "Request", *options, "--ca", str(authority("RSA-2048")))[0].stat().st_size


def measure_flash() -> list[Section]:
    return [figure_section("An HTTPS request: flash", [
        Figure("An HTTPS request on the pico: bytes of flash", flash("pico", "--sealed"), 800 * KIB)])]


def measure_runs() -> list[Section]:
    """Keys differ from run to run, and so does the work that they take."""
    rows = [["", "Bytes of flash", *KEYS],
            ["The least heap, in KiB", "", *(str(least_heap(key)) for key in KEYS)]]
    runs = [("pico", "interpreted"), *(("mps2-an385", engine) for engine in ENGINES)]
    rows += [[f"Millions of instructions on the {board}, {engine}", f"{flash(board, *ENGINES[engine]):,}",
              *(str(instructions(board, key, *ENGINES[engine])) for key in KEYS)] for board, engine in runs]
    return [Section("An HTTPS request from reset, by the keys of the server and its authority", rows)]
