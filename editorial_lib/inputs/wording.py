"""Values and counts as a message or a caption shows them."""


def quote(value: object) -> str:
    """A short, printable spelling of something the user supplied.

    >>> quote("x" * 99)
    "'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx..."
    """
    if isinstance(value, int) and value.bit_length() > 120:
        return f"a {'negative ' * (value < 0)}number of {value.bit_length():,} bits"
    try:
        text = repr(value)
    except ValueError:  # it holds an integer with more digits than Python will print
        return f"a very long {type(value).__name__}"
    return text if len(text) <= 40 else text[:37] + "..."


def plural(count: int, noun: str, several: str = "") -> str:
    """A count with its noun, for a message or a caption.

    >>> plural(1, "pile"), plural(2500, "pile"), plural(1000, "vertex", "vertices")
    ('1 pile', '2,500 piles', '1,000 vertices')
    """
    return f"{count:,} {noun if count == 1 else several or noun + 's'}"
