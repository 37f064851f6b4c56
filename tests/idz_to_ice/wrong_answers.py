"""A tempting wrong answer to each exercise."""

from editorial_lib.idz_to_ice import mistakes
from editorial_lib.idz_to_ice.exercises import BAD_BLOCKS, BAD_PARTNERS

TEMPTING = {
    "predict_the_run": (3, 13),
    "predecessor": "EQUAL A Z 3 1; INC Z; EQUAL A Z 3 1",
    "predict_the_pair": (5, 5),
    "translate_by_hand": "EQUAL B L 2 1; INC L; EQUAL B L 4 2; INC C; EQUAL B L 0 0; "
    "EQUAL C M 9 6; INC M; INC Z; EQUAL C M 9 6",
    "break_the_blocks": {compiler.__name__: "DEC A" for compiler in BAD_BLOCKS},
    "break_the_partners": {compiler.__name__: "DEC A" for compiler in BAD_PARTNERS},
    "write_the_compiler": mistakes.jumps_not_relocated,
}
