from dataclasses import dataclass

import pytest

from editorial_lib.drawing import Picture
from editorial_lib.inputs import InputError
from editorial_lib.inputs.text import Token
from editorial_lib.lesson.explorer import OWN_INPUT, Explorer
from editorial_lib.outputs import WIDGET_VIEW, drop_live_views


@dataclass
class Counter:
    top: int
    at: int = 0
    loud: bool = False

    @property
    def typed(self):
        return str(self.at)

    @typed.setter
    def typed(self, text):
        if not text.isdigit():
            raise InputError(f"{text} is no number")
        self.at = int(text)

    def advance(self):
        self.at += 1


def draw(counter):
    picture = Picture(1, f"{counter.at} of <{counter.top}>")
    picture.title(picture.description)
    return picture


@pytest.fixture
def shell():
    explorer = Explorer(
        examples={"nine": "9", "two": "2"},
        read=lambda text: Token(text, 1).number("the top"),
        start=Counter,
        draw=draw,
        label="Top",
    )
    explorer.slider("At", "at", maximum=lambda counter: counter.top)
    explorer.switch("Loud", "loud")
    explorer.entry("Go to", "typed")
    explorer.button("Next", Counter.advance, enabled=lambda counter: counter.at < counter.top)
    return explorer


def status(shell):
    return shell.widget.children[-1].value


def test_every_control_follows_the_state(shell):
    shell.controls["At"].value = 8
    shell.controls["Next"].click()
    assert (shell.controls["At"].value, shell.controls["Go to"].value) == (9, "9")
    assert shell.controls["Next"].disabled
    shell.controls["Next"].click()
    assert shell.state.at == 9
    assert "9 of &lt;9&gt;" in status(shell)


def test_a_new_example_restarts_all_but_the_switches(shell):
    shell.controls["At"].value, shell.controls["Loud"].value = 8, True
    shell.example.value = "two"
    assert shell.state == Counter(top=2, at=0, loud=True)
    assert (shell.text.value, shell.controls["At"].max) == ("2", 2)


def test_the_readers_own_text_survives_a_look_at_an_example(shell):
    shell.text.value = "5"
    assert shell.example.value == OWN_INPUT
    shell.example.value = "two"
    shell.example.value = OWN_INPUT
    assert (shell.text.value, shell.state.top) == ("5", 5)


@pytest.mark.parametrize("box", ["Top", "Go to"])
def test_bad_text_stays_as_typed_beside_the_last_good_picture(shell, box):
    control, picture = shell.controls.get(box, shell.text), shell.image.value
    control.value = "<i>$x^"
    assert (control.value, shell.image.value) == ("<i>$x^", picture)
    assert "&lt;i&gt;$x^" in status(shell)
    control.value = "3"
    assert shell.complaint == ""
    assert shell.image.value != picture


def test_saving_keeps_our_still_and_the_readers_own_widgets(shell):
    data, metadata = shell._repr_mimebundle_()
    theirs = {"data": {WIDGET_VIEW: {}}, "metadata": {}}
    outputs = [{"data": data, "metadata": metadata}, theirs]
    outputs.append({"data": {WIDGET_VIEW: {}}, "metadata": metadata})  # a finished progress bar
    drop_live_views({"cells": [{"outputs": outputs}]})
    assert [set(output["data"]) for output in outputs] == [
        {"image/png", "text/plain"},
        {WIDGET_VIEW},
    ]


def test_input_edited_by_a_button_survives_a_look_at_an_example(shell):
    shell.button("Seven", lambda _: shell.rewrite("7"))
    shell.controls["Seven"].click()
    assert shell.example.value == OWN_INPUT
    shell.example.value = "two"
    shell.example.value = OWN_INPUT
    assert shell.state.top == 7
