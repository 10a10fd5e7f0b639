"""A phone's way to the server, which a test can break."""

import socket
import threading
from contextlib import suppress


class Network:
    """Passes connections on to a port of this machine."""

    def __init__(self, port):
        self._port, self._open = port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.down = False
        self.answers_to_lose = 0
        """So many commands reach the server, whose answers then never reach the phone."""
        self.received = 0
        """Bytes that have reached the phone."""

    def __enter__(self):
        _in_background(self._accept)
        return self

    def __exit__(self, *_):
        self.cut()
        _close(self._listener)

    def cut(self):
        self.down = True
        while self._open:
            _close(self._open.pop())

    def mend(self):
        self.down = False

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, phone):
        server = socket.socket()
        if self.down or server.connect_ex(("127.0.0.1", self._port)):
            _close(phone, server)
            return
        self._open += (phone, server)
        lost = threading.Event()
        _in_background(self._pass_up, phone, server, lost)
        _in_background(self._pass_down, server, phone, lost)

    def _pass_up(self, phone, server, lost):
        with suppress(OSError):
            while data := phone.recv(65536):
                if self.answers_to_lose and data.startswith(b"POST /api/commands"):
                    self.answers_to_lose -= 1
                    lost.set()
                server.sendall(data)
        _close(phone, server)

    def _pass_down(self, server, phone, lost):
        with suppress(OSError):
            while (data := server.recv(65536)) and not lost.is_set():
                self.received += len(data)
                phone.sendall(data)
        _close(phone, server)


def _in_background(job, *arguments):
    threading.Thread(target=job, args=arguments, daemon=True).start()


def _close(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
