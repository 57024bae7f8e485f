"""Programs that take orders, and TLS servers for them to call."""

import base64
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from harness.certificates import pem
from harness.command import BAREBEAN, ROOT
from harness.jdk import LIKE_BAREBEAN, QUICK_START, compile_java

SOURCES = ROOT / "tests" / "network" / "tls"
OPENJDK = ["java", *QUICK_START, *LIKE_BAREBEAN]
RUN = [BAREBEAN, "run"]


def classes():
    return compile_java(*sorted(SOURCES.glob("*.java")))


def packed(*items):
    """One word for an order: bytes, or the certificates of identities."""
    return base64.b64encode(items[0] if isinstance(items[0], bytes) else pem(*items)).decode()


class Agent:
    def __init__(self, process):
        self.process = process

    def tell(self, *words):
        print(*words, file=self.process.stdin, flush=True)

    def answer(self):
        return self.process.stdout.readline().rstrip("\r\n")

    def ask(self, *words):
        self.tell(*words)
        return self.answer()

    def do(self, *words):
        assert self.ask(*words) == "ok"


@contextmanager
def agent(network, launcher, main, *arguments, class_path=None):
    process = network.start(*launcher, "-cp", class_path or classes(), main, *arguments, seconds=900,
                            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    with process.stdin, process.stdout:
        yield Agent(process)
        print("quit", file=process.stdin, flush=True)
        process.wait()


def server_context(identity, folder, version=None):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(identity.save(folder / "server.pem"))
    if version is not None:
        context.minimum_version = context.maximum_version = version
    return context


@contextmanager
def listening(network, serve, window=None):
    """Yields a port, and the future of what `serve` makes of the first connection there. `window` is SO_RCVBUF."""
    def accept():
        connection, _ = listener.accept()
        connection.settimeout(listener.gettimeout())
        with connection:
            return serve(connection)

    with network.socket() as listener, ThreadPoolExecutor(1) as pool:
        if window is not None:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        try:
            yield listener.getsockname()[1], pool.submit(accept)
        finally:
            listener.shutdown(0)


def serving(network, context, converse=lambda secure: None, window=None):
    """As `listening`, after a handshake. An end without close_notify is an error."""
    def serve(connection):
        with context.wrap_socket(connection, server_side=True, suppress_ragged_eofs=False) as secure:
            return converse(secure)

    context.options &= ~ssl.OP_IGNORE_UNEXPECTED_EOF
    return listening(network, serve, window)


@contextmanager
def openssl_server(network, identity, folder, *options):
    """Yields the port of an s_server, which answers one connection, each line reversed."""
    (folder / "chain.pem").write_bytes(pem(*identity.chain[1:]))
    chain = ["-cert_chain", folder / "chain.pem"] if identity.chain[1:] else []
    process = network.start("openssl", "s_server", "-accept", "127.0.0.1:0", "-naccept", 1, "-rev", "-cert",
                            identity.save(folder / "server.pem"), *chain, *options, stdout=subprocess.PIPE,
                            stderr=subprocess.DEVNULL, text=True)
    with process.stdout:
        yield int(next(line for line in process.stdout if line.startswith("ACCEPT")).rpartition(":")[2])
        network.stop(process)
