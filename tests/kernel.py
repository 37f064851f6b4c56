"""A real Jupyter kernel, whose cells can be watched and interrupted."""

from contextlib import contextmanager
from dataclasses import dataclass, field

from jupyter_client.manager import start_new_kernel


@dataclass
class Cell:
    printed: str = ""
    errors: list = field(default_factory=list)
    pictures: int = 0
    statuses: list = field(default_factory=list)  # each text that was shown, and then replaced


class Kernel:
    def __init__(self, manager, client):
        self.manager, self.client = manager, client

    def run(self, code, stop_when=lambda cell: False, presses=1):
        """Run a cell, and press Stop as soon as what it has shown satisfies `stop_when`."""
        cell, pressed = Cell(), False

        def watch(message):
            nonlocal pressed
            kind, content = message["msg_type"], message["content"]
            if kind == "stream":
                cell.printed += content["text"]
            elif kind == "error":
                cell.errors.append(f"{content['ename']}: {content['evalue']}")
            elif kind == "update_display_data":
                cell.statuses.append(content["data"].get("text/plain"))
            elif kind == "display_data":
                cell.pictures += "image/png" in content["data"]
            if not pressed and stop_when(cell):
                pressed = True
                for _ in range(presses):
                    self.manager.interrupt_kernel()

        self.client.execute_interactive(code, output_hook=watch, stop_on_error=False, timeout=120)
        return cell


@contextmanager
def started(**options):
    manager, client = start_new_kernel(**options)
    try:
        yield Kernel(manager, client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
