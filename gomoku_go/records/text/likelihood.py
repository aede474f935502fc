"""How unlikely a reading of some bytes is, in bits: the right encoding surprises least.

A record may hold no more than one short name, which is too little for general detectors. But the
national standards list their common characters first, and we know what records talk about.
"""

import unicodedata
from functools import lru_cache

_COMMON, _USUAL, _RARE, _ODD, _INVALID = 8.0, 13.5, 17.0, 24.0, 32.0
_ASCII, _SINGLE_BYTE = 4.0, 5.0
_OUT_OF_PLACE = 7.0

_FAMILIAR = frozenset(
    # Games, ranks and results.
    "黑黒白棋碁围圍囲段级級胜勝负負中盘盤目子半手先局赛賽战戰戦第杯年月日时時分秒贴貼让讓方"
    "一二三四五六七八九十的是不了在有这這我人大小上下好对對"
    "흑백단급승패불계집반수국대회기전바둑년월일시분초제"
    # Surnames, and what given names are often made of.
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯邓曹"
    "彭曾田董袁潘于蒋蔡余杜叶葉程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖夏付邹孟熊秦江常孔古"
    "明伟偉华華国國文平志建军强海东東天龙龍飞飛杰傑云宇浩俊春玉晓红丽芳静敏磊洋涛清成立新"
    "山川本藤井村野木原佐松岡島橋部宮太郎雄夫美正光秀"
    "김이박최정강조윤장임한오서신권황안송류홍고문양손배허유남심노하곽성차주우구민진지엄채원천방"
    "공현함변염여추도소석선설마길연위표명영준훈호희철재동상은혜경미용태종창환규병형광인세근순아"
    # Korean's endings and particles.
    "가그나는니다더들라로를리만면무보부사스습어없에와요으을의입있자좋것게과내되때았었할합해"
)

# For each range of two-byte codes, how surprising its characters are. The rest are odd.
_TIERS = {
    "gb18030": {(0xA1A1, 0xA3FE): _USUAL, (0xB0A1, 0xD7FE): _USUAL, (0xD8A1, 0xF7FE): _RARE},
    "cp949": {(0xA1A1, 0xA3FE): _USUAL, (0xB0A1, 0xC8FE): _USUAL + 1, (0xCAA1, 0xFDFE): _RARE + 1},
    "cp950": {(0xA140, 0xA2FE): _USUAL, (0xA440, 0xC67E): _USUAL + 1, (0xC940, 0xF9D5): _RARE + 1},
    "cp932": {
        (0x8140, 0x829A): _USUAL - 1,
        (0x829F, 0x8396): _COMMON,
        (0x889F, 0x9872): _USUAL - 1,
        (0x989F, 0xEAA4): _RARE + 1,
    },
    "euc_jp": {
        (0xA1A1, 0xA3FE): _USUAL,
        (0xA4A1, 0xA5F6): _COMMON + 1,
        (0xB0A1, 0xCFD3): _USUAL + 1,
        (0xD0A1, 0xF4A6): _RARE + 2,
    },
}
_LATIN = {"cp1252": "áàâãäåæçéèêëíîïñóôõöøßúü", "cp1250": "áäąăćčďéěęíłńňóöőřśšşţúüůűýźżž"}
_CYRILLIC = ("cp1251", "koi8-r")
_COMMON_CYRILLIC = "оеаинтсрвлкмдпу"
_PUNCTUATION = "\xa0«»°·×½–—‘’“”„…€©´№"

ENCODINGS = ("utf-8", *_LATIN, *_TIERS, *_CYRILLIC)
"""Those that can be judged. Of two equally likely readings the earlier wins."""


def surprise(text: str, encoding: str) -> float:
    neighbours = zip(f" {text}", text, f"{text[1:]} ", strict=False)
    return sum(
        _ASCII if letter.isascii() else _alone(letter, encoding) + _beside(before, letter, after)
        for before, letter, after in neighbours
    )


@lru_cache(maxsize=4096)
def _alone(letter: str, encoding: str) -> float:
    if letter == "\ufffd":
        return _INVALID
    if encoding == "utf-8":  # Three bytes that fit together are no accident; two may be.
        is_usual = "À" <= letter <= "ž" or "А" <= letter <= "я" or len(letter.encode()) > 2
        return _COMMON if is_usual else _RARE
    if encoding in _TIERS:
        return _of_two_bytes(letter, encoding)
    if letter in _PUNCTUATION:
        return _USUAL - 2
    lower = letter.lower()
    if encoding in _LATIN:
        return _SINGLE_BYTE + 1 if lower in _LATIN[encoding] else _USUAL
    if lower in _COMMON_CYRILLIC:
        return _SINGLE_BYTE
    return _COMMON - 1 if "а" <= lower <= "я" or lower in "ёіїє" else _RARE


def _of_two_bytes(letter: str, encoding: str) -> float:
    code = int.from_bytes(letter.encode(encoding, "replace"))
    if encoding in {"gb18030", "cp949"} and code & 0xFF < 0xA1:
        return _ODD  # An extension, in the gaps of the standard.
    tiers = _TIERS[encoding].items()
    bits = next((bits for (first, last), bits in tiers if first <= code <= last), _ODD)
    is_hanja = encoding == "cp949" and not "가" <= letter <= "힣"
    is_familiar = letter in _FAMILIAR and bits < _RARE and not is_hanja
    return bits - (_USUAL - _COMMON) if is_familiar or letter in "，。、！？：" else bits


def _beside(before: str, letter: str, after: str) -> float:
    """Words keep to one script, have capitals only at the start, and are not all accents."""
    if not letter.isalpha():
        return 0
    touches_ascii = any(near.isascii() and near.isalpha() for near in (before, after))
    is_latin = unicodedata.name(letter, "").startswith("LATIN")
    inner_capital = letter.isupper() and before.isalpha()
    return _OUT_OF_PLACE * ((touches_ascii != is_latin) + inner_capital)
