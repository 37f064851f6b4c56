import re

import pytest

from editorial_lib.inputs import InputError
from editorial_lib.rainbow_nim import explorers, nimber


def press(explorer, *names):
    for name in names:
        explorer.press(name)


def test_the_map_keeps_its_controls_for_a_new_pile():
    explorer = explorers.nimber_map()
    explorer.controls["m"].value = 7
    before = explorer.image.value
    explorer.controls["Blocks of m + 1"].value = True
    assert explorer.image.value != before
    explorer.text.value = "6"
    explorer.press("Show the mex of (11, 10)")
    assert explorer.description.endswith(f"(11, 10, 6) is {nimber([11, 10, 6], 7)}.")
    assert explorer.state.blocks


def test_each_example_opens_with_a_move_unless_its_name_says_otherwise():
    explorer = explorers.lower_the_nimber()
    assert "from nimber 18 to 5. The move takes 1 from pile 3." in explorer.description
    for example in explorer.example.options:
        explorer.example.value = example
        has_move = example != "Nimber 0 when m = 2"
        assert ("The move takes" in explorer.description) == bool(explorer.targets) == has_move


def test_a_short_game_can_be_won_by_hand_and_undone():
    explorer = explorers.play()
    explorer.example.value = "A short game"
    explorer.press("Take 1 stone from pile 3")
    assert explorer.state.history == [(2, 1, 1), (2, 1, 0), (1, 1, 0)]
    press(explorer, "Start a colour move", "Mark 1 stone in pile 1", "Mark 1 stone in pile 2")
    explorer.press("Take 2 crossed stones")
    assert explorer.description.startswith("You win")
    assert explorer.controls["Hint"].disabled and not explorer.targets
    explorer.controls["Undo"].click()
    assert explorer.state.now.piles == (1, 1, 0)
    explorer.controls["New game"].click()
    assert explorer.state.history == [(2, 1, 1)]


def test_a_hint_can_be_played_and_the_switch_outlives_the_game():
    explorer = explorers.play()
    explorer.controls["Show nimbers"].value = True
    explorer.controls["Hint"].click()
    explorer.press("Take 3 crossed stones")
    assert "You took 3 from pile 5." in explorer.description
    explorer.example.value = "A lost start"
    explorer.controls["Hint"].click()
    assert explorer.remark.startswith("No move wins") and not explorer.complaint
    assert explorer.state.show_nimbers


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        ("Mark 1 stone in pile 4", "one colour only"),
        ("Mark 2 stones in pile 2", "at most m = 2 in total, not 3"),
    ],
)
def test_an_illegal_mark_is_explained_at_once_and_changes_nothing(second, reason):
    explorer = explorers.play()
    press(explorer, "Start a colour move", "Mark 1 stone in pile 1", second)
    assert reason in explorer.complaint
    assert explorer.state.marked == (1, 0, 0, 0, 0)
    press(explorer, "Unmark 1 stone in pile 1", second)
    assert not explorer.complaint and "Crossed" in explorer.description
    explorer.press("Cancel the colour move")
    assert explorer.description == explorers.play().description


def test_a_game_with_labels_that_do_not_pickle():
    explorer = explorers.play(own=([3, 5], [lambda: 0, object()], 2))
    explorer.press("Take 1 stone from pile 1")
    assert len(explorer.state.history) == 3


def test_the_tables_follow_the_controls():
    explorer = explorers.subset_tables(own=([1, 1, 2], "aaa", 2))
    assert "5 of 8 subsets" in explorer.description
    for m, wins in ((0, 6), (15, 7)):
        explorer.controls["m"].value = m
        assert f"{wins} of 8 subsets" in explorer.description
    explorer.controls["Leave all out"].click()
    assert "0 of 1 subset." in explorer.description
    explorer.press("Put back pile 3 (a, size 2)")
    assert "1 of 2 subsets" in explorer.description
    explorer.controls["Put all back"].click()
    assert "7 of 8 subsets" in explorer.description


def test_few_subsets_of_twelve_piles_lose_for_any_m():
    explorer = explorers.subset_tables()
    explorer.example.value = "Twelve piles"
    for m in range(16):
        explorer.controls["m"].value = m
        assert int(re.search(r"at nimber 0: (\d+)\.", explorer.description)[1]) < 4096 / 10


@pytest.mark.parametrize(
    ("make", "typed", "complaint"),
    [
        (explorers.nimber_map, "7", "limit is 6"),
        (explorers.nimber_map, "1 2", "give one number"),
        (explorers.lower_the_nimber, "", "at least one pile"),
        (explorers.lower_the_nimber, "21", "limit is 20"),
        (explorers.play, "{0}, {red}, 2", "at least one stone"),
        (explorers.play, "9 2" + " 1" * 18, "limit is 8"),
        (explorers.subset_tables, "5 2  1 1 1 1 1  1 2 3 4 5", "limit is 4"),
        (explorers.subset_tables, "{1}, {1}, 16", "limit is 15"),
    ],
)
def test_refused_input_keeps_the_picture(make, typed, complaint):
    explorer = make()
    before = explorer.image.value
    explorer.text.value = typed
    assert complaint in explorer.complaint
    assert (explorer.image.value, explorer.text.value) == (before, typed)


def test_own_input_as_python_arguments():
    assert explorers.nimber_map(own=5).state.third == 5
    assert explorers.lower_the_nimber(own=[6, 13], m=12).controls["m"].value == 12
    assert explorers.play(own=([3, 5], [(0, 0), None], 10**18)).state.now.piles == (3, 5)
    with pytest.raises(InputError, match="at least 0"):
        explorers.play(own=([-3], "a", 2))
