"""What a notebook is built from: exercises, explorers, and source listings."""

from editorial_lib.lesson.exercise import Exercise, require
from editorial_lib.lesson.explorer import Explorer
from editorial_lib.lesson.functions import breaks, judged
from editorial_lib.lesson.source import show_source
