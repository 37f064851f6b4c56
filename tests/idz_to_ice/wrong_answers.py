"""A tempting wrong answer to each exercise."""

from editorial_lib.idz_to_ice import mistakes, plain
from editorial_lib.idz_to_ice.exercises import BAD_BLOCKS, BAD_PARTNERS

TEMPTING = {
    "predict_the_run": (3, 13),
    "predecessor": "EQUAL A Z 3 1; INC Z; EQUAL A Z 3 1",
    "cheap_decrement": {"one": "CLEAR A", "two": "INC K; INC Y"},
    "predict_the_pair": (5, 5),
    "translate_by_hand": "EQUAL B L 2 1; INC L; EQUAL B L 4 2; INC C; EQUAL B L 0 0; "
    "EQUAL C M 9 6; INC M; INC Z; EQUAL C M 9 6",
    "break_the_blocks": {compiler.__name__: "DEC A" for compiler in BAD_BLOCKS},
    "break_the_partners": {compiler.__name__: "DEC A" for compiler in BAD_PARTNERS},
    "write_the_copy_loop": lambda h: ["INC M", "INC Z", f"EQUAL C M {h + 3} {h}"],
    "write_the_starts": lambda program: list(range(len(program) + 1)),
    "write_the_block": lambda line, here, start: [line],
    "write_the_compiler": mistakes.jumps_not_relocated,
    "second_problem": lambda program: plain.transform([p.replace("NEG", "ZERO") for p in program]),
}
