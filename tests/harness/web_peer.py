"""A web server that says what it is told to, in threads of the test's own process."""

import contextlib
import socket
import threading
import zlib
from urllib.parse import unquote_to_bytes

# Each client has its own values for these.
UNSHOWN = {b"user-agent", b"accept", b"connection", b"http2-settings", b"upgrade"}


def read_body(stream, headers):
    if (b"transfer-encoding", b"chunked") not in headers:
        return stream.read(int(dict(headers).get(b"content-length", 0)))
    body = b""
    while size := int(stream.readline(), 16):
        body += stream.read(size)
        assert stream.readline() == b"\r\n"
    assert stream.readline() == b"\r\n"
    return body


def answer(connection, stream):
    """/raw?TEXT sends the text. /stall?TEXT then waits for the client to close. /endless?TEXT&MORE repeats the rest."""
    method, target, _ = stream.readline().split(b" ")
    lines = iter(lambda: stream.readline().rstrip(b"\r\n"), b"")
    headers = [(name.lower(), value.strip()) for name, _, value in (line.partition(b":") for line in lines)]
    body = read_body(stream, headers)
    path, _, query = target.partition(b"?")
    first, *more = map(unquote_to_bytes, query.split(b"&"))
    if path in (b"/raw", b"/stall", b"/endless"):
        connection.sendall(first)
        while path == b"/endless":
            connection.sendall(more[0] * 100)
        if path == b"/stall":
            stream.read()
    elif path == b"/loop":
        connection.sendall(b"HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: /loop?%d\r\n\r\n" % (int(first) + 1))
    else:
        shown = sorted(b"%s=%s" % pair for pair in headers
                       if pair[0] not in UNSHOWN and pair != (b"content-length", b"0"))
        text = b" ".join([method, target, *shown, b"body=%d/%d" % (len(body), zlib.crc32(body))])
        connection.sendall(b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
                           % (len(text), b"" if method == b"HEAD" else text))


def serve(plain, context):
    # A client may give up at any point.
    with contextlib.suppress(OSError, ValueError), plain:
        with context.wrap_socket(plain, server_side=True) if context else plain as connection:
            with connection.makefile("rb") as stream:
                answer(connection, stream)


def accept(listener, context):
    with contextlib.suppress(OSError):
        while True:
            threading.Thread(target=serve, args=[listener.accept()[0], context], daemon=True).start()


@contextlib.contextmanager
def web_peer(network, port, context=None):
    """With an SSLContext, it speaks HTTPS."""
    with network.socket() as listener:
        listener.settimeout(None)
        listener.bind(("", port))
        listener.listen(64)
        threading.Thread(target=accept, args=[listener, context], daemon=True).start()
        try:
            yield
        finally:
            listener.shutdown(socket.SHUT_RDWR)
