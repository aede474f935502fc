import unicodedata

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gomoku_go.support import i18n
from gomoku_go.ui.toolkit import fonts, lines, text, theme

SIZE = 20


def picture(words, weight="Regular"):
    return text.render(words, weight, SIZE, theme.TEXT)


def ink(words, weight="Regular"):
    return pygame.surfarray.array_alpha(picture(words, weight))


def drawn(words):
    return "".join(run.letters for run in fonts.runs(words))


def wrap(words, characters):
    return list(lines.wrapped(words, "Regular", SIZE, characters * SIZE))


@pytest.mark.parametrize("name", ["柯洁", "吳清源", "仲邑菫", "いやま", "ヒカル", "이세돌", "ﾋｶﾙ"])
def test_each_letter_of_a_name_has_a_shape_and_room_of_its_own(name):
    assert drawn(name) == name
    shapes = {ink(letter).tobytes() for letter in (*name, fonts.MISSING, " ")}
    assert len(shapes) == len(name) + 2
    assert picture(name).width == sum(SIZE // (2 - lines.is_wide(each)) for each in name)


def test_both_faces_stand_on_one_baseline():
    latin, chinese = (picture(letter).get_bounding_rect(128) for letter in "H国")
    assert picture("H").height == picture("国").height
    assert abs(latin.centery - chinese.centery) <= 1


def test_a_heading_is_heavier_but_no_wider():
    regular, heavy = ink("围棋"), ink("围棋", "SemiBold")
    assert heavy.shape == regular.shape
    assert heavy.sum() > 1.2 * regular.sum()


def test_a_character_has_each_languages_own_shape_and_a_rare_one_the_mainlands(monkeypatch):
    def shapes(letter):
        for language in ("zh_CN", "zh_TW", "ja"):
            monkeypatch.setattr(i18n, "_language", language)
            yield ink(letter).tobytes()

    assert len(set(shapes("骨"))) == 3
    assert len(set(shapes("围"))) == 1


def test_english_never_opens_the_large_face(monkeypatch):
    opened, face = [], fonts._face
    monkeypatch.setattr(fonts, "_face", lambda file: opened.append(file) or face(file))
    for cached in (fonts._drawable, fonts._has, text.measure, text._render):
        cached.cache_clear()
    picture("Go 9×9 · komi −7.5…")
    assert set(opened) == {"Inter-Regular.otf"}


@pytest.mark.parametrize(
    ("given_text", "shown"),
    [
        ("a\0b\nc\u3000d", "a b c d"),
        ("a\ud800b", "a□b"),
        ("😀", "□"),
        ("a\u202eb\u200dc\ufe0f", "abc"),
        (unicodedata.normalize("NFD", "이세돌 が"), "이세돌 が"),
        ("𝐆𝐨", "Go"),
    ],
)
def test_what_cannot_be_drawn_is_replaced(given_text, shown):
    assert drawn(given_text) == shown


@given(st.text(st.characters(exclude_categories=()), max_size=12), st.integers(0, 200))
@example("\u0301", 50)
@example("\ufe0f", 50)
@example("\u200b" * 1000, 50)
def test_any_text_is_drawn_within_its_width(words, width):
    assert picture(words).width == text.measure(words, "Regular", SIZE)
    short = lines.shortened(words, "Regular", SIZE, width)
    wrapped = lines.wrapped(words, "Regular", SIZE, width)
    assert all(len(line) <= 1 or picture(line).width <= width for line in (short, *wrapped))
    assert "".join("".join(wrapped).split()) == "".join(words.split())


def test_a_very_long_name_is_cut_short():
    assert lines.shortened("棋" * 1_000_000, "Regular", SIZE, 5 * SIZE) == "棋棋棋棋…"
    assert picture("棋" * 1_000_000).width == text.LONGEST_LINE * SIZE


def test_chinese_breaks_between_characters_and_not_at_a_distant_space():
    assert wrap("第 3 手之后黑棋形势大好", 6) == ["第 3 手之后", "黑棋形势大好"]


def test_punctuation_stays_with_its_words():
    assert wrap("黑棋获胜。白棋", 4) == ["黑棋获", "胜。白棋"]
    assert wrap("黑棋的（禁手）", 4) == ["黑棋的", "（禁手）"]


def test_no_japanese_line_begins_with_a_small_kana_or_a_long_vowel():
    assert wrap("白をシチョウで", 4) == ["白をシ", "チョウで"]
    assert wrap("次のゲームへ", 3) == ["次の", "ゲーム", "へ"]


def test_korean_breaks_only_at_spaces():
    assert wrap("흑이 D4에서 이겼습니다.", 6) == ["흑이 D4에서", "이겼습니다."]
    assert wrap("흑이 이겼습니다.", 6) == ["흑이", "이겼습니다."]


def test_a_latin_word_within_chinese_stays_whole():
    assert wrap("请打开Piskvork文件", 6) == ["请打开", "Piskvork文件"]


def test_english_breaks_at_spaces_and_line_breaks():
    assert wrap("five in a row\n\nwins", 4) == ["five in a", "row", "", "wins"]
