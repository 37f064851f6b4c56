"""What a notebook is built from: exercises, explorers, sketches and source listings."""

from editorial_lib.lesson.exercise import Exercise, require
from editorial_lib.lesson.explorer import Explorer
from editorial_lib.lesson.functions import breaks, judged
from editorial_lib.lesson.sketches import sketch
from editorial_lib.lesson.source import show_source
from editorial_lib.lesson.standing import show_standing
from editorial_lib.lesson.steps import Steps
