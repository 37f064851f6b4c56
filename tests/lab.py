"""Start a real JupyterLab, and use it as its web page would."""

import json
import os
import re
import secrets
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

import psutil
import websocket

PATIENCE = 600  # seconds: `make lab` installs everything first


class Lab:
    def __init__(self):
        self.token = secrets.token_hex()
        with socket.socket() as spare:
            spare.bind(("127.0.0.1", 0))
            self.port = spare.getsockname()[1]

    def ask(self, method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            headers = {"Authorization": f"token {self.token}"}
            connection.request(method, f"/api/{path}", body and json.dumps(body), headers)
            response = connection.getresponse()
            assert response.status < 300, response.read()
            return json.load(response)

    def in_terminal(self, command):
        """The last line that `command` prints in a new terminal."""
        with self._connect(f"terminals/websocket/{self.ask('POST', 'terminals')['name']}") as line:
            # The brackets meet the answer only once printf has run, never in the echoed command.
            typed = f"printf '[[%s%s\\n' \"$({command} 2>&1 | tail -n 1)\" ']]'\r"
            line.send(json.dumps(["stdin", typed]))
            screen = ""
            while not (found := re.search(r"\[\[(?!%)([^\[\n]*)\]\]", screen)):
                kind, text, *_ = json.loads(line.recv())
                screen += text if kind == "stdout" else ""
        return found[1]

    def in_kernel(self, code):
        """What `code` prints in a new kernel."""
        with self._connect(f"api/kernels/{self.ask('POST', 'kernels')['id']}/channels") as line:
            header = {"msg_id": "cell", "msg_type": "execute_request", "version": "5.3"}
            request = {"header": header, "content": {"code": code, "silent": False}}
            line.send(
                json.dumps(request | {"channel": "shell", "parent_header": {}, "metadata": {}})
            )
            printed = ""
            while True:
                reply = json.loads(line.recv())
                if reply["parent_header"].get("msg_id") == "cell":
                    printed += reply["content"].get("text", "")
                    if reply["content"].get("execution_state") == "idle":
                        return printed.strip()

    def _connect(self, path):
        address = f"ws://127.0.0.1:{self.port}/{path}?token={self.token}"
        return closing(websocket.create_connection(address, 120, http_no_proxy=["127.0.0.1"]))


@contextmanager
def running(command, scratch, **variables):
    """Run `command(options)`, where the options are for JupyterLab, and yield its `Lab`."""
    lab = Lab()
    options = ["--no-browser", "--allow-root", f"--port={lab.port}", "--port-retries=0"]
    variables |= {"JUPYTER_CONFIG_DIR": str(scratch), "JUPYTER_DATA_DIR": str(scratch)}
    variables |= {"JUPYTER_TOKEN": lab.token}
    log = scratch / "server.log"
    with log.open("wb") as file:
        process = psutil.Popen(
            command(options),
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
            env=os.environ | variables,
        )
    try:
        _wait_for(lab, process, log)
        yield lab
    finally:
        _end(process)


def _wait_for(lab, process, log):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionError):
            return lab.ask("GET", "status")
        time.sleep(0.2)
    raise AssertionError(log.read_text(encoding="utf-8", errors="replace"))


def _end(process):
    if process.poll() is None:
        for member in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        process.wait()
