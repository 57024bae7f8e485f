"""Running the barebean command, and other programs, under a time limit."""

import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("BAREBEAN_BUILD", "build")
BAREBEAN = BUILD / "bin" / "barebean"

# Only a hang should reach this, even on a loaded machine.
TIME_LIMIT = 240


@dataclass(frozen=True, repr=False)
class Result:
    command: str
    status: int
    stdout: str
    stderr: str

    def __repr__(self):
        return f"{self.command}\nstatus {self.status}\nstdout:\n{self.stdout[-3000:]}\nstderr:\n{self.stderr[-3000:]}"

    def check(self):
        """Returns the result if the status is 0."""
        assert self.status == 0, repr(self)
        return self


def run(*arguments, stdin="", cwd=None, env=None, timeout=TIME_LIMIT):
    """`env` adds to the environment. Output keeps its line ends, and bytes that are not UTF-8."""
    words = [str(argument) for argument in arguments]
    environment = {key: value for key, value in os.environ.items() if key != "CLASSPATH"}
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(words, input=data, capture_output=True, cwd=cwd, timeout=timeout,
                          env={**environment, "LC_ALL": "C.UTF-8", **(env or {})})
    return Result(shlex.join(words), done.returncode, done.stdout.decode(errors="surrogateescape"),
                  done.stderr.decode(errors="surrogateescape"))


def barebean(*arguments, **settings):
    """Runs the command. The settings are those of `run`."""
    return run(BAREBEAN, *arguments, **settings)


def board_setting(board, key):
    """A value from the description of the board, of one that it extends or of its chip, or "" if they have none."""
    own = (ROOT / "hal" / "boards" / board / "board.mk").read_text()
    while base := re.match(r"EXTENDS *= *(\S+)", own):
        own = (ROOT / "hal" / "boards" / base[1] / "board.mk").read_text() + own[base.end():]
    chip = re.search(r"^CHIP *= *(\w+)", own, re.MULTILINE)[1]
    description = next(ROOT.glob(f"hal/chips/*/{chip}.mk")).read_text() + own
    value = ""
    for appends, more in re.findall(rf"^{key} *(\+?)= *(.*)$", description, re.MULTILINE):
        value = f"{value} {more}" if appends else more
    return value.strip()


def board_names():
    """Every board but the host ports."""
    names = sorted(folder.name for folder in (ROOT / "hal" / "boards").iterdir())
    return [name for name in names if board_setting(name, "EMULATOR") != "host"]
