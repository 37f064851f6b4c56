"""Write a file so that it appears whole or not at all, even if the disk fills or we are killed."""

import os
from pathlib import Path


def write_whole(file: Path, content: bytes) -> None:
    """Create or replace the file."""
    draft = file.with_name(f".{file.name}.draft")  # a rerun reuses one that was left behind
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as new:
            new.write(content)
        draft.replace(file)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from None
    finally:
        draft.unlink(missing_ok=True)


def create_whole(file: Path, content: bytes) -> bool:
    """Create the file, unless something has that name."""
    if os.path.lexists(file):
        return False
    write_whole(file, content)
    return True
