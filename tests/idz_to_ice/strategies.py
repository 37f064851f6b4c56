from hypothesis import strategies as st

from editorial_lib.idz_to_ice.problem import IDZ
from editorial_lib.idz_to_ice.text import OPERANDS, spell


@st.composite
def programs(draw, language=IDZ, registers="ABCJ", longest=12):
    """The lines of a valid program."""
    length = draw(st.integers(1, longest))
    operand = {"register": st.sampled_from(registers), "address": st.integers(0, length)}
    operations = [draw(st.sampled_from(language.operations)) for _ in range(length)]
    return spell((op, *(draw(operand[kind]) for kind in OPERANDS[op])) for op in operations)


inputs = st.integers(0, 6)
