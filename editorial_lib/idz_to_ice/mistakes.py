"""Tempting wrong translations. Each is called like `transform`, and is right on many programs."""

from editorial_lib.idz_to_ice.plain import make_block, make_copy_loop
from editorial_lib.idz_to_ice.problem import IDZ, Text
from editorial_lib.idz_to_ice.solver import translate
from editorial_lib.idz_to_ice.text import parse_idz, spell
from editorial_lib.idz_to_ice.variations import broken


def shared_partner(program: Text) -> list[str]:
    """M is the partner of both A and C."""
    return spell(broken(program, shared_partner=True).target)


def mistyped_partners(program: Text) -> list[str]:
    """The partners were typed by hand, and one letter is wrong."""
    partner = dict(zip(IDZ.registers, "KLMNOPQRRT", strict=True))
    return spell(translate(program, partner).target)


def mirrored_partners(program: Text) -> list[str]:
    """The partners are taken from the far end of the alphabet."""
    partner = dict(zip(IDZ.registers, "ZYXWVUTSRQ", strict=True))
    return spell(translate(program, partner).target)


def no_guard(program: Text) -> list[str]:
    """DEC raises the partner without asking whether the value is 0."""
    return spell(broken(program, no_guard=True).target)


def jumps_not_relocated(program: Text) -> list[str]:
    """Jumps keep the addresses that they had in the source."""
    return spell(broken(program, jumps_not_relocated=True).target)


def exit_skips_copy(program: Text) -> list[str]:
    """A jump that halts the source halts the target too."""
    return spell(broken(program, exit_skips_copy=True).target)


def doubled_without_padding(program: Text) -> list[str]:
    """Jumps are doubled, although only DEC's block is two instructions long."""
    source = spell(parse_idz(program))
    doubled = range(0, 2 * len(source) + 1, 2)
    target: list[str] = []
    for line in source:
        target += make_block(line, len(target), doubled)
    return target + make_copy_loop(len(target))
