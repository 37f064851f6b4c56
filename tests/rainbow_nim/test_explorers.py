import pytest

from editorial_lib.inputs import InputError
from editorial_lib.rainbow_nim import explorers, nimber


def test_the_map_follows_its_controls_and_keeps_them_for_a_new_pile():
    explorer = explorers.nimber_map()
    for m, a, b in ((0, 0, 0), (7, 11, 11)):
        for label, value in (("m", m), ("Pile a", a), ("Pile b", b)):
            explorer.controls[label].value = value
        assert explorer.description.endswith(f"({a}, {b}) is {nimber([a, b], m)}.")
    before = explorer.image.value
    explorer.controls["Blocks of m + 1"].value = True
    assert explorer.image.value != before
    explorer.text.value = "6"
    assert explorer.description.endswith(f"(11, 11, 6) is {nimber([11, 11, 6], 7)}.")


def test_the_move_reaches_the_target_on_the_slider():
    explorer = explorers.lower_the_nimber()
    assert (explorer.state.nimber, explorer.state.target) == (18, 5)
    assert explorer.state.after == (5, 10, 11)
    slider = explorer.controls["Target nimber"]
    for m in (0, 9):
        explorer.controls["m"].value = m
        assert slider.max == nimber([5, 10, 12], m) - 1
        for target in (slider.max, 0):
            slider.value = target
            assert nimber(explorer.state.after, m) == target


def test_the_target_and_m_outlive_piles_that_cannot_reach_the_target():
    explorer = explorers.lower_the_nimber()
    slider = explorer.controls["Target nimber"]
    explorer.text.value = "20"
    explorer.controls["m"].value, slider.value = 3, 7
    explorer.text.value = "2"
    assert slider.value == nimber(explorer.state.after, 3) == 1
    explorer.text.value = "20"
    assert (explorer.state.m, slider.value, explorer.state.after) == (3, 7, (7,))


def test_a_short_game_can_be_won_by_hand_and_undone():
    explorer = explorers.play()
    explorer.example.value = "A short game"
    controls = explorer.controls
    controls["Pile"].value = 2
    controls["Stones to take"].value = 1
    controls["Play move"].click()
    assert explorer.state.history == [(2, 1, 1), (2, 1, 0), (1, 1, 0)]
    for pile in (0, 1):
        controls["Pile"].value = pile
        controls["Stones to take"].value = 1
    controls["Play move"].click()
    assert explorer.description.startswith("You win")
    assert controls["Play move"].disabled
    assert controls["Hint"].disabled
    controls["Undo"].click()
    assert explorer.state.now.piles == (1, 1, 0)


def test_a_hint_sets_the_controls_and_the_switch_outlives_the_game():
    explorer = explorers.play()
    explorer.controls["Show nimbers"].value = True
    explorer.controls["Hint"].click()
    assert (explorer.controls["Pile"].value, explorer.controls["Stones to take"].value) == (4, 3)
    explorer.example.value = "A lost start"
    explorer.controls["Hint"].click()
    assert "no move wins" in explorer.description
    assert explorer.state.show_nimbers


def test_an_illegal_move_is_explained_and_changes_nothing():
    explorer = explorers.play()
    explorer.controls["Play move"].click()
    assert "at least one stone" in explorer.complaint
    for pile in (0, 3):
        explorer.controls["Pile"].value = pile
        explorer.controls["Stones to take"].value = 1
    explorer.controls["Play move"].click()
    assert "one colour only" in explorer.complaint
    assert len(explorer.state.history) == 1


def test_the_tables_follow_the_sliders():
    explorer = explorers.subset_tables(own=([1, 1, 2], "aaa", 2))
    assert "5 of 8 subsets" in explorer.description
    for m, wins in ((0, 6), (15, 7)):
        explorer.controls["m"].value = m
        assert f"{wins} of 8 subsets" in explorer.description
    explorer.controls["Piles used"].value = 0
    assert "0 of 1 subset." in explorer.description


def test_few_subsets_of_twelve_piles_lose_for_any_m():
    explorer = explorers.subset_tables()
    explorer.example.value = "Twelve piles"
    for m in range(16):
        explorer.controls["m"].value = m
        assert int(explorer.description.split()[-1].rstrip(".")) < 4096 / 10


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
