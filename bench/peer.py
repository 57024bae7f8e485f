"""The far end of the network's benchmarks. It runs a command in a namespace that has only loopback."""

import os
import socket
import socketserver
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from bench.tools import BAREBEAN, TIME_LIMIT_SECONDS, WORK, output_of

MQTT_PORT = 1883
BULK_PORT = 5001
ECHO_PORT = 5007
HTTPS_PORT = 5443
HTTPS_FILES = WORK / "tls"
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


def connect(port: int) -> socket.socket:
    """Waits for something to listen."""
    deadline = time.monotonic() + TIME_LIMIT_SECONDS
    while (client := socket.socket()).connect_ex(("127.0.0.1", port)) != 0 and time.monotonic() < deadline:
        client.close()
        time.sleep(0.05)
    return client


def use_echo(size: int) -> None:
    """Sends messages of that size, each when the last has come back."""
    with connect(ECHO_PORT) as client, client.makefile("rb") as echoes:
        for start in range(0, len(ECHOED), size):
            client.sendall(ECHOED[start:start + size])
            if echoes.read(size) != ECHOED[start:start + size]:
                sys.exit("the echo differs")


def hear_node(command: tuple[str, ...]) -> None:
    """Prints the first reading that gets to a subscriber."""
    settings = WORK / "mosquitto.conf"
    settings.write_text(f"listener {MQTT_PORT} 127.0.0.1\nallow_anonymous true\nuser root\nlog_dest none\n")
    with ExitStack() as children:
        children.callback(subprocess.Popen(["mosquitto", "-c", settings]).terminate)
        connect(MQTT_PORT).close()
        children.callback(subprocess.Popen(command, stdout=subprocess.DEVNULL).terminate)
        subprocess.run(["mosquitto_sub", "-h", "127.0.0.1", "-t", "meter/pulses", "-C", "1", "-W", "120"], check=True)


def serve_https(command: tuple[str, ...], key: str) -> None:
    """Uses the certificate with that kind of key. The command's errors join its output, for the caller to judge."""
    words = ["openssl", "s_server", "-accept", f"127.0.0.1:{HTTPS_PORT}", "-WWW", "-cert", f"{key}.pem",
             "-key", f"{key}.key"]
    with subprocess.Popen(words, cwd=HTTPS_FILES, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None and any(line.startswith(b"ACCEPT") for line in server.stdout)
            subprocess.run(command, stderr=subprocess.STDOUT)
        finally:
            server.terminate()


def run_beside(role: str, *arguments: str | Path) -> str:
    """What `barebean run` prints, with these arguments, when its peer has the role."""
    return output_of("unshare", "--map-root-user", "--net", sys.executable, "-m", "bench.peer", role,
                     BAREBEAN, "run", "--timeout", str(TIME_LIMIT_SECONDS), *arguments)


def main(role: str, *command: str) -> int:
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    if role.startswith("https "):
        serve_https(command, role.removeprefix("https "))
        return 0
    if role == "broker":
        hear_node(command)
        return 0
    if role == "bulk":
        threading.Thread(target=BulkServer(("127.0.0.1", BULK_PORT), Bulk).serve_forever, daemon=True).start()
    with subprocess.Popen(command) as board:
        if role in ("messages", "stream"):
            use_echo(256 if role == "messages" else len(ECHOED))
    return board.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
