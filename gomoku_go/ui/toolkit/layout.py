"""Lays out by cutting: each `cut` takes a strip off a rectangle and leaves the rest in it."""

from pygame import FRect


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.left, rect.top, rect.width, height)
    rect.top += height + gap
    rect.height -= height + gap
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.left, rect.bottom - height, rect.width, height)
    rect.height -= height + gap
    return strip


def cut_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.left, rect.top, width, rect.height)
    rect.left += width + gap
    rect.width -= width + gap
    return strip


def cut_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.right - width, rect.top, width, rect.height)
    rect.width -= width + gap
    return strip


def columns(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [
        FRect(rect.left + i * (width + gap), rect.top, width, rect.height) for i in range(count)
    ]


def centred(within: FRect, width: float, height: float) -> FRect:
    return FRect(0, 0, width, height).move_to(center=within.center)
