"""The lesson's explorers. Each takes the reader's input as `own=(tree, k)` or `(tree, k, root)`."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from editorial_lib.burza import figures, text, trees
from editorial_lib.burza.figures.parts import name
from editorial_lib.burza.problem import MAX_N, Puzzle
from editorial_lib.burza.states import CoverRun, DanielsGame, GreedyRun, StjepansGame
from editorial_lib.drawing import Picture
from editorial_lib.inputs import require_at_most
from editorial_lib.lesson.explorer import Explorer

State = TypeVar("State")
Own = Sequence[Any] | None


def _explorer(
    start: Callable[[Puzzle], State], draw: Callable[[State], Picture], own: Own, first: str
) -> Explorer[State]:
    examples = trees.examples()
    return Explorer(
        examples={title: examples[title] for title in (first, *examples)},
        read=_checked,
        write=_typed,
        start=start,
        draw=draw,
        label="n k, then edges",
        own=own,
    )


def _typed(puzzle: Puzzle) -> str:
    return text.write(text.listing_of(puzzle), between_edges="    ").rstrip()


def _checked(own: object) -> Puzzle:
    tree, k, root = text.read_puzzle(own, MAX_N)
    require_at_most(k, MAX_N, "k in an explorer")
    return Puzzle(tree.copy(), k, root)


def be_daniel(own: Own = None) -> Explorer[DanielsGame]:
    """Choose the marks, and watch every possible coin spread; or lift the blindfold."""

    def vertices(game: DanielsGame) -> list[tuple[str, Any]]:
        depth = game.rooted.depths()
        return [(f"{name(v)} (depth {depth[v]})", v) for v in game.options()]

    explorer = _explorer(DanielsGame, figures.daniels_view, own, "Running example")
    explorer.choice("Vertex", "chosen", options=vertices, width=200)
    explorer.button("Mark it", DanielsGame.mark, enabled=lambda game: not game.winner)
    explorer.button("Undo", DanielsGame.undo, enabled=lambda game: bool(game.marks))
    explorer.button("Hint", DanielsGame.hint, enabled=lambda game: not game.winner)
    explorer.switch("Lift the blindfold", "sighted")
    if own is None:
        explorer.controls["Mark it"].click()  # so that the still shows a wave
    return explorer


def be_stjepan(own: Own = None) -> Explorer[StjepansGame]:
    """Move the coin against the solver's list."""
    explorer = _explorer(StjepansGame, figures.stjepans_view, own, "Forks")
    explorer.choice(
        "Vertex", "chosen", options=lambda game: [(name(v), v) for v in game.options()], width=200
    )
    explorer.button("Move there", StjepansGame.move, enabled=lambda game: not game.winner)
    explorer.button("Undo", StjepansGame.undo, enabled=lambda game: len(game.route) > 1)
    explorer.switch("Peek at his list", "peek")
    return explorer


def step_greedy(own: Own = None) -> Explorer[GreedyRun]:
    """Step through greedy's rounds, with n_r plotted under its bounds."""
    explorer = _explorer(GreedyRun, figures.greedy_round, own, "36 vertices, k = 6")
    explorer.slider("Rounds played, r", "r", maximum=lambda run: run.last)
    if own is None:
        explorer.controls["Rounds played, r"].value = 1
    return explorer


def cover_leaves(own: Own = None) -> Explorer[CoverRun]:
    """Step through the best cover of the leaves, or try another order of the depths."""
    explorer = _explorer(CoverRun, figures.cover_step, own, "Thicket (400 vertices)")
    explorer.slider("Bars laid", "step", maximum=lambda run: len(run.bars))
    explorer.entry("Order of depths", "order", hint="such as 2, 1, 3, then Enter", width=320)
    explorer.button("Best order", CoverRun.use_best)
    return explorer
