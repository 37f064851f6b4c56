"""The widget that shows an explorer's picture, with real buttons over the parts to press."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from editorial_lib.drawing import Picture
from editorial_lib.drawing.picture import WIDTH, Target

_HERE = Path(__file__).parent
_AGAIN = {
    "key": "play again",
    "name": "Play again",
    "place": [85, 91, 14, 8],
    "round": False,
    "on": None,
    "labelled": True,
}


class Screen(anywidget.AnyWidget):
    """Calls `on_press(value)` when a target is pressed, and `on_tick()` while it is playing."""

    _esm = (_HERE / "screen.js").read_text(encoding="utf-8")
    _css = (_HERE / "explorer.css").read_text(encoding="utf-8")

    value = traitlets.Bytes().tag(sync=True)  # the PNG
    alt = traitlets.Unicode().tag(sync=True)
    aspect = traitlets.Float(1).tag(sync=True)
    buttons: Any = traitlets.List().tag(sync=True)
    frame = traitlets.Int().tag(sync=True)  # counts the pictures shown
    playing = traitlets.Bool().tag(sync=True)
    frozen = traitlets.Bool().tag(sync=True)  # the picture is not of the input in the box

    def __init__(
        self,
        on_press: Callable[[Any], None],
        on_tick: Callable[[], None],
        on_again: Callable[[], None],
    ) -> None:
        super().__init__()
        self.targets: dict[str, Target] = {}
        self._on_press, self._on_tick, self._on_again = on_press, on_tick, on_again
        self.add_class("explorer-screen")
        self.on_msg(self._receive)

    def show(self, picture: Picture, is_game: bool = False) -> None:
        """A game with nothing left to press offers another, so that the player need not move."""
        png = picture.png()
        self.targets = {repr(target.value): target for target in picture.targets}
        with self.hold_sync():
            self.value, self.alt, self.aspect = png, picture.description, WIDTH / picture.height
            buttons = [_button(key, t, picture.height) for key, t in self.targets.items()]
            self.buttons = [_AGAIN] if is_game and not buttons else buttons
            self.frame += 1

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        """A message can be late, and about a picture that has gone."""
        if message.get("press") in self.targets:
            self._on_press(self.targets[message["press"]].value)
        elif message.get("press") == _AGAIN["key"] and not self.targets:
            self._on_again()
        elif self.playing and message.get("tick") == self.frame:
            self._on_tick()


def _button(key: str, target: Target, height: float) -> dict[str, Any]:
    """Its place is in percentages, so that it follows the picture at any size."""
    box = target.box
    shares = box.left / WIDTH, 1 - box.top / height, box.width / WIDTH, box.height / height
    place = [round(100 * float(share), 2) for share in shares]
    return {"key": key, "name": target.name, "place": place, "round": target.round, "on": target.on}
