"""An explorer: the shell, and the controls that can be added to it."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from editorial_lib.lesson.chooser import WHOLE_LABEL
from editorial_lib.lesson.shell import Shell, State


class Explorer(Shell[State]):
    """See `Shell` for the arguments. Each control here is tied to the state."""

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
        slider = widgets.IntSlider(description=label, min=minimum, style=WHOLE_LABEL)
        top = maximum if callable(maximum) else lambda _: maximum
        self._followers.append(lambda: setattr(slider, "max", max(minimum, top(self.state))))
        self._bind(slider, attribute, keep=keep)

    def steps(
        self, label: str, attribute: str, *, maximum: Callable[[State], int], minimum: int = 0
    ) -> None:
        """A slider through the steps of something, with Back, Forward and Play."""
        self.slider(label, attribute, maximum=maximum, minimum=minimum)

        def at(state: State) -> int:
            return int(getattr(state, attribute))

        def forward(state: State) -> None:
            setattr(state, attribute, at(state) + 1)

        def play_on() -> None:
            self._attempt(
                lambda: forward(self.state), playing=at(self.state) + 1 < maximum(self.state)
            )

        def play_or_pause(_: object) -> None:
            if not self.image.playing and at(self.state) >= maximum(self.state):
                self._attempt(lambda: setattr(self.state, attribute, minimum), playing=True)
            else:
                self._attempt(lambda: None, playing=not self.image.playing)

        self._step = play_on
        self.button(
            "◀ Back", lambda s: setattr(s, attribute, at(s) - 1), enabled=lambda s: at(s) > minimum
        )
        self.button("Forward ▶", forward, enabled=lambda s: at(s) < maximum(s))
        play = widgets.Button(description="Play")
        play.on_click(play_or_pause)
        self._add(play, enabled=lambda state: maximum(state) > minimum)
        self.image.observe(
            lambda c: setattr(play, "description", "Pause" if c.new else "Play"), "playing"
        )

    def switch(self, label: str, attribute: str, *, restarts: bool = False) -> None:
        """A checkbox for a boolean attribute, which outlives a change of input.

        One that changes the rules of a game `restarts` it.
        """
        box = widgets.Checkbox(description=label, indent=False)
        self._bind(box, attribute, keep=True, then=self._restart if restarts else None)

    def entry(self, label: str, attribute: str, *, hint: str = "") -> None:
        """A one-line box for a string attribute, set on Enter. Refused text stays as typed."""
        box = widgets.Text(
            description=label, placeholder=hint, continuous_update=False, style=WHOLE_LABEL
        )
        self._bind(box, attribute)

    def button(
        self,
        label: str,
        action: Callable[[State], str | None],
        *,
        enabled: Callable[[State], bool] = lambda _: True,
        move: bool = False,
    ) -> None:
        """A button that calls `action(state)`. Undo takes back a `move`, as it does a press."""
        if not callable(action):
            raise TypeError(f"the action of the button {label!r} must be a function")
        button = widgets.Button(description=label)

        def click(_: object) -> None:
            if not button.disabled:  # a quick second click can arrive after it went off
                self._attempt(lambda: self._move(action) if move else action(self.state))

        button.on_click(click)
        self._add(button, enabled)

    def history(self, restart: str = "New game") -> None:
        """Undo, for presses and moves, and a button to start again. The state must pickle."""
        self._undoable = True
        self.button("Undo", lambda _: self._undo(), enabled=lambda _: bool(self._past))
        self.button(restart, lambda _: self._restart())

    def _bind(
        self,
        control: Any,
        attribute: str,
        keep: bool = False,
        then: Callable[[], None] | None = None,
    ) -> None:
        if not hasattr(self.state, attribute):
            raise AttributeError(f"the state that start made has no attribute {attribute!r}")
        if keep:
            self._kept.append(attribute)

        shown = None

        def follow() -> None:
            """Refused text stays as it was typed, until the attribute changes some other way."""
            nonlocal shown
            if getattr(self.state, attribute) != shown:
                self._complaints.pop(control, None)
            if control not in self._complaints:
                shown = control.value = getattr(self.state, attribute)

        def respond(value: Any) -> None:
            if isinstance(control, widgets.Text):  # it does the work of presses, so Undo covers it
                self._move(lambda state: setattr(state, attribute, value))
            else:
                setattr(self.state, attribute, value)
            if then:
                then()

        self._followers.append(follow)
        self._add(control)
        self._on_change(control, respond)

    def _add(self, control: Any, enabled: Callable[[State], bool] = lambda _: True) -> None:
        def follow() -> None:
            control.disabled = self.image.frozen or not enabled(self.state)

        self.controls[control.description] = control
        self._controls.children += (control,)
        self._followers.append(follow)
        self._follow()
