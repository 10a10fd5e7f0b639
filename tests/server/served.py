"""A real `campaign serve`, and clients of it."""

import json
import queue
import subprocess
import threading
from contextlib import suppress
from typing import NamedTuple

import httpx

from tests.table import COMMAND, environment

PATIENCE = 20


class Served:
    """The server of the campaign in a folder. It keeps its port when it is started again."""

    def __init__(self, folder, *options, **variables):
        self._folder, self._options, self._variables = folder, options, variables
        self._clients = []
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        for client in self._clients:
            client.http.close()

    def start(self):
        self.process = subprocess.Popen(
            [*COMMAND, "serve", "--json", "--port", str(self.port), *self._options],
            cwd=self._folder,
            env=environment(**self._variables),
            stdout=subprocess.PIPE,
            text=True,
        )
        self.ready = json.loads(self.process.stdout.readline())
        self.port = httpx.URL(self.ready["listening"]).port
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def client(self, token=None):
        self._clients.append(Client(self.url, token))
        return self._clients[-1]


class Client:
    def __init__(self, url, token):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.token = token
        self.http = httpx.Client(base_url=url, headers=headers, timeout=PATIENCE, trust_env=False)

    def post(self, line, **more):
        return self.http.post("/api/commands", json={"line": line, **more})

    def send(self, line, status=200, **more):
        """Send a line that must be answered with a status, and give the body."""
        response = self.post(line, **more)
        assert response.status_code == status, f"{line}: {response.text}"
        return response.json()

    def get(self, path, status=200, **params):
        response = self.http.get(f"/api/{path}", params=params)
        assert response.status_code == status, f"{path}: {response.text}"
        return response.json()

    def feed(self, headers=None, **params):
        request = self.http.build_request("GET", "/api/feed", params=params, headers=headers)
        return Feed(self.http.send(request, stream=True))


class Event(NamedTuple):
    kind: str
    id: str | None
    data: dict


class Feed:
    """Server-sent events, read on a thread so that a test can wait for each with a time limit."""

    def __init__(self, response):
        self.status = response.status_code
        self._events = queue.Queue()
        threading.Thread(target=self._read, args=(response,), daemon=True).start()

    def next(self):
        """The next event, or None once the feed has ended."""
        return self._events.get(timeout=PATIENCE)

    def until(self, number):
        """The events up to and with the entry that has this number."""
        events = [self.next()]
        while events[-1].id != str(number):
            events.append(self.next())
        return events

    def _read(self, response):
        fields = {}
        with suppress(httpx.HTTPError, RuntimeError, OSError):
            # Not iter_lines, which also breaks at Unicode's line separators.
            rest = b""
            for chunk in response.iter_bytes():
                *lines, rest = (rest + chunk).split(b"\r\n")
                for line in lines:
                    name, _, value = line.decode().partition(": ")
                    fields[name] = value
                    if not line:
                        self._add(fields)
                        fields = {}
        self._events.put(None)

    def _add(self, fields):
        if "data" in fields:
            self._events.put(Event(fields["event"], fields.get("id"), json.loads(fields["data"])))
