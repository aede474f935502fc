import pygame
import pytest

from gomoku_go.games.vocabulary import Colour, Game, Rule, Rules
from gomoku_go.records import files
from gomoku_go.records.game_info import GameInfo
from gomoku_go.records.seats import Human
from gomoku_go.records.tree import Shape

GO = (
    "(;GM[1]SZ[9]KM[7]RU[Chinese]PB[Ann]BR[3k]RE[W+R];B[ai];W[bi]C[First line\nSecond]"
    "(;B[ci];W[di];B[ei];W[fi];B[gi])(;B[ah];W[bh]))"
)
GOMOKU = "(;GM[4]SZ[15]RU[Freestyle]RE[W+R];B[hh];W[hg];B[ig];W[aa])"


@pytest.fixture
def teacher(user):
    user.review(GO)
    user.press("2")
    return user


def reopened(user):
    return files.read_text(files.as_text(user.screen.tree))


def comment_of(user):
    return user.screen.cursor.node.comment


def test_the_tree_is_walked_by_pointer_and_by_keys(teacher):
    teacher.click("move:4:1")
    assert teacher.moves == "A1 B1 A2 B2"
    teacher.tab_to("tree")
    teacher.press("up")
    assert teacher.moves == "A1 B1 C1 D1"
    teacher.press("left", "down")
    assert teacher.moves == "A1 B1 A2"


def test_the_tree_follows_the_board_and_draws_only_what_is_in_view(user):
    variations = "".join(f"(;B[{column}{row}])" for column in "abcdefg" for row in "abcdefg")
    user.review("(;SZ[9]KM[0]RU[Chinese]" + ";B[];W[]" * 100 + variations + ")")
    user.press("2", "up")
    assert (user.sees("move:201:48"), user.sees("move:201:0")) == (True, False)
    user.press("home")
    assert (user.sees("move:0:0"), user.sees("move:30:0")) == (True, False)


def test_marks_and_labels_are_placed_removed_undone_and_saved(teacher):
    teacher.click("mark:△", "a1", "b1", "b1", "mark:A", "c5", "d5", "c5", "e5", "label")
    teacher.input.type_text("k:]o")
    teacher.click("f5")
    marks = {(0, 0): Shape.TRIANGLE, (3, 4): "B", (4, 4): "A", (5, 4): "k:]"}
    assert teacher.board.labels == dict(reopened(teacher).last_node().markup) == marks
    teacher.press("u", "escape")
    teacher.click("g5")
    assert len(teacher.screen.cursor.node.parent.markup) == 3
    assert teacher.moves.endswith("G1 G5")


def test_a_comment_is_selected_cut_and_pasted_beside_the_board(teacher, clipboard):
    teacher.click("move:2:0")
    teacher.press("f2", "ctrl+home", "ctrl+shift+right", "shift+right", "ctrl+x", "ctrl+end")
    teacher.input.paste(f"\r\n{clipboard.text}\0")
    assert (comment_of(teacher), teacher.dialog) == ("line\nSecond\nFirst ", None)
    teacher.press("u", "left", "ctrl+backspace")
    assert (comment_of(teacher), teacher.moves) == ("line\nSecond\n ", "A1 B1")
    teacher.press("ctrl+z", "ctrl+z", "escape", "u")
    assert comment_of(teacher) == "First line\nSecond"
    assert "First line" in teacher.reads()


def test_the_pointer_selects_by_dragging_and_by_a_double_click(teacher, clipboard):
    teacher.click("move:2:0")
    corner = pygame.Vector2(teacher.app.controls["comment"].rect.topleft) * teacher.app.scale
    teacher.input.point(corner + pygame.Vector2(4, 14))
    teacher.input.press()
    teacher.input.point(corner + pygame.Vector2(200, 14))
    teacher.input.release()
    teacher.press("ctrl+c")
    assert clipboard.text == "First line"
    teacher.input.point(corner + pygame.Vector2(25, 32))
    for clicks in (1, 2):
        teacher.input.press(clicks)
        teacher.input.release()
    teacher.input.type_text("Third")
    assert comment_of(teacher) == "First line\nThird"


def test_a_long_comment_opens_at_its_top_and_scrolls_under_the_wheel(user):
    lines = "\n".join(f"line {number}" for number in range(50))
    user.review(f"(;SZ[9];B[aa]C[{lines}])")
    user.click("tab:moves")
    assert "line 0" in user.reads()
    user.point_at("comment:area")
    user.input.scroll(-50)
    assert ("line 49" in user.reads(), user.moves) == (True, "A9")


def test_moves_are_numbered_in_a_variation_or_throughout_or_lately(teacher):
    def numbers():
        return sorted(teacher.board.numbers.values())

    assert numbers() == []
    teacher.click("move:4:1")
    assert teacher.board.numbers == {(0, 1): 1, (1, 1): 2}
    teacher.press("m", "end", "l")
    assert numbers() == [1, 2, 3, 4, 5, 6, 7]
    teacher.click("tools", "numbers:last")
    assert numbers() == [3, 4, 5, 6, 7]


def test_game_information_is_edited_and_a_new_komi_drops_the_analysis(teacher):
    teacher.click("tab:engine")
    teacher.wait()
    teacher.linger()
    teacher.engine.decide("e5", 0.61)
    teacher.linger()
    node = teacher.screen.cursor.node
    assert node.analysis
    teacher.click("info")
    for field, text in (("white", "李]明"), ("white_rank", "2d"), ("event", "Club"), ("komi", "x")):
        teacher.tab_to(field)
        teacher.input.type_text(text)
    teacher.press("return", "backspace")
    teacher.input.type_text("６,５")
    teacher.click("rule:territory", "done")
    rules = Rules.of(Game.GO, rule=Rule.TERRITORY, komi=6.5)
    assert GameInfo.of(reopened(teacher)) == GameInfo(
        rules, "Ann", "李]明", "3k", "2d", "", "Club", ""
    )
    assert ({"Ann 3k", "李]明 2d"} <= set(teacher.reads()), node.analysis) == (True, None)
    teacher.linger()
    assert teacher.engine.position.rules == rules
    teacher.press("u")
    assert files.as_text(teacher.screen.tree).count("KM[7]") == 1
    assert (node.analysis.position.rules.komi, teacher.screen.tree.names) == (7, ("Ann", ""))


def test_a_game_in_progress_goes_on_rotated_and_under_a_rule_that_forbids_its_moves(user):
    user.app.go.new_game(Rules.of(Game.GOMOKU), Human(), Human())
    user.wait()
    user.click("f8", "a1", "g8", "a3", "h6", "a5", "h7", "a7", "h8")
    user.press("v", "i")
    user.click("rule:renju", "done")
    assert user.toast.words.startswith("Black H8 (move 9) is against the rules here")
    user.press("ctrl+m", "escape")
    user.click("a1")
    assert user.names(user.session.position.stones) == "a1 h6 h7 h8 i8 j8 o1 o3 o5 o7"
    saved = files.read_text(files.as_text(user.session.tree))
    assert (saved.moves(), saved.rules.rule) == (user.session.tree.moves(), Rule.RENJU)


def test_any_position_is_counted_and_its_dead_stones_are_kept(user):
    walls = "AB[da:di][ha]AW[ea:ei]"
    user.review(f"(;SZ[9]KM[0.5]RU[Chinese]{walls};W[aa];B[bb])")
    review = user.screen
    user.press("left", "c")
    user.engine.propose_dead("a9")
    user.wait()
    assert "Black +27.5" in user.reads()
    user.engine.foresee(-4, f5=-0.9, g5=-0.9, h8=0.1, b5=1)
    user.engine.decide("g7")
    user.wait()
    assert ("White +4.0" in user.reads(), user.names(user.board.ownership)) == (True, "f5 g5")
    assert any(words.startswith("35 points are still open") for words in user.reads())
    assert review.tree.history.revision == 0
    user.click("h9")
    assert "White +9.5" in user.reads()
    user.press("u", "y", "escape")
    assert user.screen is review
    assert reopened(user).last_node().parent.territory[7, 8] is Colour.WHITE


def test_gomoku_lines_are_copied_and_pasted_and_their_opening_is_named(user, clipboard):
    user.review(GOMOKU)
    assert any("Kagetsu opening (D4)" in words for words in user.reads())
    user.press("ctrl+shift+c")
    assert clipboard.text == "h8h9i9a15"
    for text, moves in (("h8h9j10g7", "H8 H9 J10 G7"), ("a1 a2", "H8 H9 J10 G7 A1 A2")):
        clipboard.text = text
        user.press("ctrl+shift+v")
        assert user.moves == moves
    assert any("Sosei opening (D3)" in words for words in user.reads())
    for clipboard.text in ("b1 g7", "b1 z99", "Hello", ""):
        user.press("ctrl+shift+v")
        assert (user.toast.warning, user.screen.tree.history.revision) == (True, 2)
        user.app.overlays.toast = None
    assert len(user.screen.tree.moves()) == 4


def test_a_problem_opens_on_its_question_and_not_on_the_engines_answer(user):
    user.review("(;SZ[9]AB[aa]C[Black to live])")
    assert "Black to live" in user.reads()


def test_an_unfinished_game_with_only_marks_reopens_where_they_show(user):
    user.input.paste("(;SZ[9];B[ai]TR[ai])")
    user.wait()
    assert user.board.labels == {(0, 0): Shape.TRIANGLE}
