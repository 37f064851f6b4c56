"""Tell a learner's writing from ours. Each cell of a copy records how it began.

Copies from 0.1.0, and notebooks/ in a clone or a ZIP download, have no such record, so theirs is
worked out. For that, a release runs `python -m editorial_lib.publish.stamps RELEASE`.
"""

import copy
import hashlib
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from editorial_lib.publish import lessons
from editorial_lib.publish.files import write_whole

KEY = "editorial_lib"
Stamp = dict[str, str]
RELEASES = Path(__file__).with_name("releases")  # {file name: {cell id: "TEXT SLIDE"}}


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def stamp_of(cell: Any) -> Stamp:
    return {
        "id": cell.get("id", ""),
        "text": _digest("".join(cell["source"]).strip()),
        "slide": _digest(cell["metadata"].get("slideshow")),
    }


def stamped(notebook: Any) -> Any:
    """A copy in which every cell that has no stamp records how it is now."""
    result = copy.deepcopy(notebook)
    for cell in result.cells:
        cell.metadata.setdefault(KEY, stamp_of(cell))
    return result


def is_stamped(notebook: Any) -> bool:
    return any(KEY in cell.metadata for cell in notebook.cells)


def origin(cell: Any) -> str | None:
    """The id of our cell that this one began as."""
    return cell.metadata.get(KEY, {}).get("id") or None


def changed(cell: Any, part: str = "text") -> bool:
    if part == "slide" and not cell.metadata.get("slideshow"):  # a student copy has none
        return False
    return bool(cell.metadata.get(KEY, {}).get(part) != stamp_of(cell)[part])


def released(name: str) -> Iterator[list[Stamp]]:
    """The lesson as each release had it."""
    for file in sorted(RELEASES.glob("*.json")):
        table = json.loads(file.read_text(encoding="utf-8")).get(name, {})
        yield [
            dict(zip(("id", "text", "slide"), (cell_id, *digests.split()), strict=True))
            for cell_id, digests in table.items()
        ]


def record(release: str) -> None:
    table = {
        file.name: {
            cell.id: "{text} {slide}".format(**stamp_of(cell)) for cell in lessons.load(file).cells
        }
        for file in [*lessons.paths(), lessons.INDEX]
    }
    write_whole(RELEASES / f"{release}.json", f"{json.dumps(table)}\n".encode())


def closest(notebook: Any, editions: Iterable[list[Stamp]]) -> list[Stamp]:
    """The edition from which the notebook differs in the fewest cells; of equals, the first."""
    texts = {stamp_of(cell)["text"] for cell in notebook.cells}
    return min(editions, key=lambda stamps: len(texts ^ {stamp["text"] for stamp in stamps}))


def restore(notebook: Any, edition: list[Stamp]) -> None:
    """Give the cells the stamps that they would have had as a copy of that edition."""
    by_id = {stamp["id"]: stamp for stamp in edition}
    by_text = {stamp["text"]: stamp for stamp in edition}
    for cell in notebook.cells:
        now = stamp_of(cell)
        if stamp := by_id.get(now["id"]) or by_text.get(now["text"]):
            cell.metadata[KEY] = dict(stamp)


if __name__ == "__main__":
    record(sys.argv[1])
