"""The shell that every explorer shares: examples, a text box, controls, a picture and a caption."""

import html
import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import ipywidgets as widgets

from editorial_lib.drawing.picture import SCREEN_WIDTH, Picture, still
from editorial_lib.inputs import InputError, pasted, quote, require_at_most
from editorial_lib.outputs import LIVE_ONLY, WIDGET_VIEW

State = TypeVar("State")

OWN_INPUT = "Your own input"
MAX_TYPED = 20_000
_WHOLE_LABEL = {"description_width": "initial"}
_WRAPPING = {"flex_flow": "row wrap", "grid_gap": "0 12px"}


def _read_python(given: Any) -> Any:
    return pasted.read(given) if isinstance(given, str) else given


class Explorer(Generic[State]):
    """Shows `draw(state)`, and keeps the picture and the controls in step with the state.

    An input, as typed text or as a Python value, goes through `read` and then `start`, which makes
    the state: a plain object. `write` turns what `read` gave back into text, for the box. The box
    starts with the first of `examples`, unless `own` gives the reader's input.

    Whatever changes the state must raise InputError before it changes anything: the message then
    appears in place, and the last good picture stays.
    """

    def __init__(
        self,
        *,
        examples: Mapping[str, Any],
        start: Callable[[Any], State],
        draw: Callable[[State], Picture],
        read: Callable[[Any], Any] = _read_python,
        write: Callable[[Any], str] = repr,
        label: str = "Input",
        rows: int = 2,
        own: Any = None,
    ) -> None:
        if not isinstance(examples, Mapping) or not examples:
            raise TypeError("examples must be a dict from names to inputs, with at least one")
        self._examples = {
            n: x if isinstance(x, str) else write(read(x)) for n, x in examples.items()
        }
        self._read, self._start, self._draw = read, start, draw
        text = next(iter(self._examples.values()))
        given = read(text if own is None else own)
        self.state = start(given)
        if own is not None:
            text = write(given)
        self._own_text = text
        self._kept: list[str] = []
        self._followers: list[Callable[[], None]] = []
        self._busy = False
        self.controls: dict[str, Any] = {}
        self.description = self.complaint = ""

        self.example = widgets.Dropdown(
            description="Example",
            options=[*examples, OWN_INPUT],
            value=next(iter(examples)) if own is None else OWN_INPUT,
            style=_WHOLE_LABEL,
            layout={"width": "290px", "max_width": "98%"},
        )
        self.text = widgets.Textarea(
            text,
            description=label,
            rows=rows,
            style=_WHOLE_LABEL,
            layout={"flex": "1 1 400px", "width": "auto"},
        )
        self.image = widgets.Image(layout={"width": "100%", "margin": "4px 0"})
        self._panel = widgets.Box(layout=_WRAPPING)
        # A fixed height, so that a long sentence moves nothing.
        self._status = widgets.HTML(layout={"height": "4.6em", "overflow": "auto"})
        top = widgets.Box([self.example, self.text], layout=_WRAPPING)
        self.widget = widgets.VBox(
            [top, self._panel, self.image, self._status], layout={"max_width": f"{SCREEN_WIDTH}px"}
        )
        self._on_change(self.example, self._choose_example)
        self._on_change(self.text, self._type)
        self._redraw()
        self._say()

    def slider(
        self,
        label: str,
        attribute: str,
        *,
        maximum: int | Callable[[State], int],
        minimum: int = 0,
        keep: bool = False,
    ) -> None:
        """A slider for an integer attribute. With `keep`, its value outlives a change of input."""
        slider = widgets.IntSlider(description=label, min=minimum, style=_WHOLE_LABEL)
        top = maximum if callable(maximum) else lambda _: maximum
        self._followers.append(lambda: setattr(slider, "max", max(minimum, top(self.state))))
        self._bind(slider, attribute, width=330, keep=keep)

    def choice(
        self,
        label: str,
        attribute: str,
        *,
        options: Callable[[State], Sequence[tuple[str, Any]]],
        width: int = 240,
    ) -> None:
        """A menu of (text, value) pairs."""
        menu = widgets.Dropdown(description=label, style=_WHOLE_LABEL)

        def follow_options() -> None:
            if (wanted := tuple(options(self.state))) != menu.options:
                menu.options = wanted
            menu.disabled = not wanted

        self._followers.append(follow_options)
        self._bind(menu, attribute, width=width)

    def switch(self, label: str, attribute: str) -> None:
        """A checkbox for a boolean attribute of the state. It outlives a change of input."""
        self._bind(widgets.Checkbox(description=label, indent=False), attribute, keep=True)

    def entry(self, label: str, attribute: str, *, hint: str = "", width: int = 240) -> None:
        """A one-line box for a string attribute, set on Enter. Refused text stays as typed."""
        box = widgets.Text(
            description=label, placeholder=hint, continuous_update=False, style=_WHOLE_LABEL
        )
        self._bind(box, attribute, width=width)

    def button(
        self,
        label: str,
        action: Callable[[State], object],
        *,
        enabled: Callable[[State], bool] = lambda _: True,
    ) -> None:
        """A button that calls `action(state)`."""
        button = widgets.Button(description=label, layout={"width": "auto"})

        def press(_: object) -> None:
            if enabled(self.state):  # a quick second click can arrive after the button went off
                self._attempt(lambda: action(self.state))

        button.on_click(press)
        self._followers.append(lambda: setattr(button, "disabled", not enabled(self.state)))
        self._add(button)

    def rewrite(self, text: str) -> None:
        """Make `text` the reader's own input. For a button whose action has edited the input."""
        self._own_text = self.text.value = text
        self.example.value = OWN_INPUT

    def _bind(self, control: Any, attribute: str, width: int = 0, keep: bool = False) -> None:
        control.layout.width = f"{width}px" if width else "auto"
        control.layout.max_width = "98%"
        if not hasattr(self.state, attribute):
            raise AttributeError(f"the state that start made has no attribute {attribute!r}")
        if keep:
            self._kept.append(attribute)
        self._followers.append(lambda: setattr(control, "value", getattr(self.state, attribute)))
        self._add(control)
        self._on_change(control, lambda value: setattr(self.state, attribute, value))

    def _add(self, control: Any) -> None:
        self.controls[control.description] = control
        self._panel.children += (control,)
        self._follow()

    def _on_change(self, control: Any, respond: Callable[[Any], None]) -> None:
        def changed(change: Any) -> None:
            self._attempt(lambda: respond(change.new), control)

        control.observe(changed, "value")

    def _choose_example(self, name: str) -> None:
        self.text.value = self._examples.get(name, self._own_text)
        self._load(self.text.value)

    def _type(self, text: str) -> None:
        self._own_text, self.example.value = text, OWN_INPUT
        self._load(text)

    def _load(self, text: str) -> None:
        require_at_most(len(text), MAX_TYPED, "the number of characters typed")
        state = self._start(self._read(text))
        for attribute in self._kept:
            setattr(state, attribute, getattr(self.state, attribute))
        self.state = state

    def _attempt(self, change: Callable[[], object], control: Any = None) -> None:
        if self._busy:  # the shell itself is moving a control
            return
        self._busy, before = True, self.state
        try:
            change()
            self._redraw()
            self.complaint = ""
        except InputError as error:
            self.state, self.complaint = before, str(error)
        except Exception as error:  # a widget's callback would fail unseen
            piece = traceback.extract_tb(error.__traceback__)[-1].name
            self.state, self.complaint = before, f"{piece} raised {type(error).__name__}: {error}"
            self._say()
            raise
        finally:
            self._busy = False
        if not (self.complaint and isinstance(control, widgets.Text)):
            self._follow()
        self._say()

    def _follow(self) -> None:
        self._busy = True
        try:
            for follower in self._followers:
                follower()
        finally:
            self._busy = False

    def _redraw(self) -> None:
        picture = self._draw(self.state)
        if not isinstance(picture, Picture):
            raise TypeError(f"draw must return a Picture, not {quote(picture)}")
        self.image.value = picture.png()
        self.description = picture.description

    def _say(self) -> None:
        words = html.escape(self.description)
        if self.complaint:
            words = f"<b>⚠ Not used:</b> {html.escape(self.complaint.rstrip('.'))}."
        self._status.value = f'<div role="status" style="line-height:1.45">{words}</div>'

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live view, and a still for when there is no kernel."""
        data, metadata = still(bytes(self.image.value), self.description)
        data[WIDGET_VIEW] = self.widget._repr_mimebundle_()[WIDGET_VIEW]
        return data, metadata | {LIVE_ONLY: True}
