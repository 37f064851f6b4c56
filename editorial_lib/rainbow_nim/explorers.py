"""The lesson's four explorers."""

from collections.abc import Hashable, Iterable

from editorial_lib.lesson.explorer import Explorer
from editorial_lib.rainbow_nim import figures, states, text
from editorial_lib.rainbow_nim.problem import EXAMPLES, Position, position
from editorial_lib.rainbow_nim.states import Lowering, Match, NimberMap, Subsets

_Arguments = tuple[Iterable[int], Iterable[Hashable], int]
_POSITION_LABEL = "Sizes, colours, m"


def _spaced(sizes: Iterable[int]) -> str:
    return " ".join(map(str, sizes))


def _read_position(given: str | _Arguments) -> Position:
    return text.read(given) if isinstance(given, str) else position(*given)


def nimber_map(own: int | None = None) -> Explorer[NimberMap]:
    """Brute-force nimbers of two piles of one colour. `own` is the size of a third pile."""
    explorer = Explorer(
        examples={"Two piles": "0", "A third pile of 1": "1", "A third pile of 3": "3"},
        read=lambda size: text.read_sizes(size if isinstance(size, str) else [size]),
        write=_spaced,
        start=NimberMap,
        draw=figures.nimber_map,
        label="Third pile",
        rows=1,
        own=own,
    )
    explorer.slider("m", "m", maximum=7, keep=True)
    explorer.switch("Blocks of m + 1", "blocks")
    explorer.slider("Pile a", "a", maximum=states.MAP_SIDE - 1, keep=True)
    explorer.slider("Pile b", "b", maximum=states.MAP_SIDE - 1, keep=True)
    return explorer


def lower_the_nimber(own: Iterable[int] | None = None, m: int = 2) -> Explorer[Lowering]:
    """Ask for any smaller nimber, and see the proof's move. `own` is one colour's piles."""
    explorer = Explorer(
        examples={
            "Three piles": "5 10 12",
            "The red piles": "4 7 9",
            "Loose stones only": "1 1 1 1 1",
            "Nimber 0 when m = 2": "5 7 9",
            "Eight piles": "20 3 17 8 12 1 19 7",
        },
        read=text.read_sizes,
        write=_spaced,
        start=lambda piles: Lowering(piles, m, target=5),
        draw=figures.lowering,
        label="Piles",
        rows=1,
        own=own,
    )
    explorer.slider("Target nimber", "target", maximum=lambda state: state.nimber - 1, keep=True)
    explorer.slider("m", "m", maximum=max(9, explorer.state.m), keep=True)
    return explorer


def play(own: _Arguments | None = None) -> Explorer[Match]:
    """Play against the solver. `own` is (piles, colors, m)."""
    explorer = Explorer(
        examples=EXAMPLES,
        read=_read_position,
        write=text.write_arrays,
        start=Match,
        draw=figures.match,
        label=_POSITION_LABEL,
        own=own,
    )
    explorer.choice("Pile", "pile", options=_pile_names, width=170)
    explorer.slider("Stones to take", "take", maximum=lambda match: match.now.piles[match.pile])
    explorer.button("Play move", Match.play, enabled=lambda match: not match.over)
    explorer.button("Hint", Match.hint, enabled=lambda match: not match.over)
    explorer.button("Undo", Match.undo, enabled=lambda match: len(match.history) > 1)
    explorer.switch("Show nimbers", "show_nimbers")
    return explorer


def _pile_names(match: Match) -> list[tuple[str, int]]:
    return [(f"{i + 1} ({colour})", i) for i, colour in enumerate(match.start.colors)]


def subset_tables(own: _Arguments | None = None) -> Explorer[Subsets]:
    """The subsets by nimber, for each colour and for all together. `own` is (piles, colors, m)."""
    explorer = Explorer(
        examples={
            "The running example": EXAMPLES["The running example"],
            "Six ones, one colour": "{1, 1, 1, 1, 1, 1}, {red, red, red, red, red, red}, 3",
            "Six ones, two colours": "{1, 1, 1, 1, 1, 1}, {red, red, red, blue, blue, blue}, 3",
            "Three colours": EXAMPLES["Three colours"],
            "Twelve piles": "{3, 14, 15, 9, 2, 6, 5, 3, 5, 8, 9, 7}, "
            "{1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4}, 4",
        },
        read=_read_position,
        write=text.write_arrays,
        start=Subsets,
        draw=lambda subsets: figures.tables(subsets.now),
        label=_POSITION_LABEL,
        own=own,
    )
    explorer.slider("Piles used", "used", maximum=lambda subsets: len(subsets.start.piles))
    explorer.slider("m", "m", maximum=states.MAX_CHART_SIZE)
    return explorer
