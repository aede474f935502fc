from gomoku_go.engine.threat_questions import ThreatQuestion
from gomoku_go.ui.board.state import Mark

VCT = "(;GM[4]SZ[15]RU[Renju]AB[gh][hh][hj][ii][kf]AW[hi][ig][ih][jg]PL[W])"
FOUL = (
    "(;GM[4]SZ[15]RU[Renju]AB[hh][ig][ii][jj][jk][kg][kh][kl][lj][ne][nj]"
    "AW[hg][ij][jg][jh][ki][kj][lk][mh][mi][nf]PL[W])"
)
OPEN_THREE = "(;GM[4]SZ[15]RU[Freestyle];B[gh];W[aa];B[hh];W[ao];B[ih])"


def ask(user, sgf, question="win", **how):
    user.review(sgf)
    user.press("a")
    user.click("tab:threats", f"question:{question}")
    user.wait()
    user.linger()
    user.engine.answer_threats(**how)
    user.wait()


def test_a_win_is_labelled_and_stepped_through_without_changing_the_record(user):
    ask(user, VCT)
    assert "White has a VCT: wins in 4" in user.reads()
    assert len(user.board.numbers) == 7
    user.press(".")
    assert user.names(user.board.numbers) == "f5"
    user.click("line:2")
    user.press(",")
    assert (len(user.board.numbers), user.moves) == (2, "")
    user.click("add line")
    user.press("end")
    assert user.screen.cursor.position.outcome


def test_a_win_by_a_foul_says_so(user):
    ask(user, FOUL)
    assert "White has a VCF: wins in 9" in user.reads()
    assert "which is forbidden" in " ".join(user.reads())


def test_a_click_takes_the_line_off_the_board_before_it_plays_a_move(user):
    ask(user, VCT)
    user.click("a1")
    assert (user.board.numbers, user.moves) == ({}, "")
    user.click("a1")
    assert user.moves == "A1"


def test_a_proof_outranks_the_chances_of_an_earlier_search(user):
    user.review(VCT)
    user.linger()
    user.engine.consider("j8")
    user.wait()
    user.click("tab:threats")
    user.wait()
    user.linger()
    user.engine.answer_threats()
    user.wait()
    assert "White wins in 4 more moves" in user.reads()


def test_the_threat_is_shown_with_the_opponents_stones_first(user):
    ask(user, OPEN_THREE, "threat")
    assert "Black threatens a VCF: wins in 2" in user.reads()
    assert (len(user.board.winning_line), user.sees("add line")) == (5, False)


def test_every_point_holds_or_loses(user):
    ask(user, OPEN_THREE, "defences", playouts=100_000)
    assert user.marked(Mark.FOUND) == "f8 j8"
    assert [*user.board.losses.values()] == [2] * 218
    assert "Only F8 J8 hold" in user.reads()
    assert "no forced win was found" in " ".join(user.reads())
    user.point_at("e8")
    assert "E8 loses in 2" in user.reads()


def test_a_search_can_be_cancelled_and_begun_again(user):
    ask(user, OPEN_THREE, "defences", playouts=1, is_last=False)
    user.click("stop solving")
    user.linger()
    assert not user.engine.busy
    assert "not tried" in " ".join(user.reads())
    user.click("solve again")
    user.linger()
    assert user.engine.question is ThreatQuestion.DEFENCES


def test_the_question_follows_the_board_until_its_tab_is_left(user):
    ask(user, OPEN_THREE, "threat")
    user.press("left")
    user.linger()
    assert (user.engine.question, len(user.engine.position.moves)) == (ThreatQuestion.THREAT, 4)
    assert not user.board.numbers
    user.press("3")
    user.wait()
    user.linger()
    assert user.engine.question == "move"


def test_go_has_no_such_tab(user):
    user.review("(;GM[1]SZ[9]KM[7];B[ee])")
    assert not user.sees("tab:threats")
