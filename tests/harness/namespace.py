"""A network namespace that has only loopback, for the tests' boards and their peers. It needs no root.

    with Namespace() as network:
        network.start("mosquitto", "-p", 1883)
        network.await_port(1883)
        network.barebean("run", "--net", "Node.java")
"""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness.command import BAREBEAN, TIME_LIMIT, run

# Runs inside. It makes sockets on request and hands them out, and ends when the test's process does.
KEEPER = """
import socket, subprocess, sys
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
subprocess.run(["mount", "--bind", sys.argv[1], "/etc/resolv.conf"], check=True)
test = socket.socket(fileno=0)
test.send(b"+")
while request := test.recv(64):
    with socket.socket(*map(int, request.split())) as made:
        socket.send_fds(test, [b"+"], [made.fileno()])
"""
PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"


class Namespace:
    """Its name server is 127.0.0.1, so not even a look-up is aimed anywhere else."""

    def __enter__(self):
        self.children = []
        self.folder = tempfile.TemporaryDirectory()
        resolver = Path(self.folder.name) / "resolv.conf"
        resolver.write_text("nameserver 127.0.0.1\n")
        self.requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        with theirs:
            self.keeper = subprocess.Popen(["unshare", *as_root, "--net", "--mount", sys.executable, "-IS", "-c",
                                            KEEPER, resolver], stdin=theirs, env={**os.environ, "PATH": PATH})
        assert self.requests.recv(1), "cannot make a network namespace"
        return self

    def __exit__(self, *failure):
        for child in self.children:
            self.stop(child)
        self.requests.close()
        self.keeper.wait()
        self.folder.cleanup()

    def command(self, *arguments, cwd=None):
        """The words that run a program inside."""
        as_root = [] if os.geteuid() == 0 else ["--user", "--preserve-credentials"]
        return ["nsenter", f"--target={self.keeper.pid}", *as_root, "--net", "--mount", "env", "-C",
                str(Path(cwd or ".").resolve()), f"PATH={PATH}", *map(str, arguments)]

    def run(self, *arguments, cwd=None, **settings):
        """As harness.run."""
        return run(*self.command(*arguments, cwd=cwd), **settings)

    def barebean(self, *arguments, **settings):
        return self.run(BAREBEAN, *arguments, **settings)

    def start(self, *arguments, cwd=None, seconds=TIME_LIMIT, **settings):
        """Starts a program, which ends with the namespace or after `seconds`. The settings are those of Popen."""
        settings.setdefault("stdin", subprocess.DEVNULL)
        child = subprocess.Popen(self.command("timeout", "-k", 5, seconds, *arguments, cwd=cwd),
                                 start_new_session=True, **settings)
        self.children.append(child)
        return child

    def stop(self, child):
        if child.poll() is None:
            os.killpg(child.pid, signal.SIGTERM)
            child.wait()

    def socket(self, family=socket.AF_INET, kind=socket.SOCK_STREAM, protocol=0):
        """A socket inside, for the test's own process. One thread at a time may ask."""
        self.requests.send(b"%d %d %d" % (family, kind, protocol))
        made = socket.socket(fileno=socket.recv_fds(self.requests, 1, 1)[1][0])
        made.settimeout(TIME_LIMIT)
        return made

    def await_port(self, port):
        """Waits until something listens on the TCP port, without connecting to it."""
        deadline = time.monotonic() + TIME_LIMIT
        while True:
            tables = (Path(f"/proc/{self.keeper.pid}/net/{name}") for name in ("tcp", "tcp6"))
            rows = [line.split() for table in tables if table.exists() for line in table.read_text().splitlines()]
            if any(row[1].endswith(f":{port:04X}") and row[3] == "0A" for row in rows):
                return
            assert time.monotonic() < deadline, f"nothing listens on port {port}"
            time.sleep(0.02)
