"""The far end of the network's benchmarks. It runs a command in a namespace that has only loopback."""

import socket
import socketserver
import subprocess
import sys
import threading
import time
from pathlib import Path

from bench.tools import BAREBEAN, TIME_LIMIT_SECONDS, output_of

BULK_PORT = 5001
ECHO_PORT = 5007
ECHOED = bytes(range(256)) * 64


class Bulk(socketserver.StreamRequestHandler):
    """Sends as many bytes as the client asks for, or takes them."""

    def handle(self) -> None:
        direction, count = self.rfile.readline().split()
        if direction == b"r":
            self.wfile.write(bytes(int(count)))
        elif len(self.rfile.read()) != int(count):
            self.wfile.write(b"bytes are missing")


class BulkServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 16


def use_echo() -> None:
    """Sends all before it reads any, so that both of the board's buffers fill."""
    deadline = time.monotonic() + TIME_LIMIT_SECONDS
    while (client := socket.socket()).connect_ex(("127.0.0.1", ECHO_PORT)) != 0 and time.monotonic() < deadline:
        client.close()
        time.sleep(0.05)
    client.sendall(ECHOED)
    client.shutdown(socket.SHUT_WR)
    if client.makefile("rb").read() != ECHOED:
        sys.exit("the echo differs")


def run_beside(role: str, *arguments: str | Path) -> str:
    """What `barebean run` prints, with these arguments, when its peer has the role."""
    return output_of("unshare", "--map-root-user", "--net", sys.executable, "-m", "bench.peer", role,
                     BAREBEAN, "run", "--timeout", str(TIME_LIMIT_SECONDS), *arguments)


def main(role: str, *command: str) -> int:
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    if role == "bulk":
        threading.Thread(target=BulkServer(("127.0.0.1", BULK_PORT), Bulk).serve_forever, daemon=True).start()
    with subprocess.Popen(command) as board:
        if role == "echo":
            use_echo()
    return board.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
