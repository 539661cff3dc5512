"""Themes, pip layouts and the painter, none of which needs a window."""

import zlib
from itertools import product
from math import pi

import pytest

from threecard.gui.art import courts, shapes
from threecard.gui.art.raster import Picture
from threecard.gui.art.symbols import PIP_LAYOUTS
from threecard.gui.art.themes import CARD_FACE, CHIP_FACE, CHIP_TEXT, THEMES


def contrast(colour, other):
    """The contrast ratio of the WCAG 2 accessibility guidelines, from 1 (none) to 21."""

    def luminance(colour):
        channels = [value / 255 for value in bytes.fromhex(colour[1:])]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted([luminance(colour), luminance(other)])
    return lighter / darker


def test_contrast_formula():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_all_text_has_enough_contrast(theme):
    on_felt = theme.text, theme.muted, theme.accent
    inks_and_backgrounds = [
        (on_felt, [theme.felt, theme.glow, theme.mat, theme.ray]),
        ([theme.gain, theme.loss, theme.dim], [theme.mat]),
        ([theme.gain, theme.loss], [theme.ray]),
        ([theme.text, theme.muted, theme.gain, theme.loss], [theme.field]),
        ([theme.mat], [theme.button, theme.accent, theme.gain, theme.muted]),
        ([theme.mat], [theme.hovered(theme.button), theme.hovered(theme.accent)]),
        (theme.suits.values(), [CARD_FACE, courts.PAPER]),
        ([CHIP_TEXT], [CHIP_FACE]),
    ]
    pairs = [pair for inks, behind in inks_and_backgrounds for pair in product(inks, behind)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_themes_differ_and_one_has_a_four_colour_deck():
    assert len(THEMES) >= 3
    for part in "felt", "back", "back_motif", "heading_fonts", "body_fonts", "button", "rounding":
        assert len({getattr(theme, part) for theme in THEMES}) == len(THEMES), part
    assert len(set(THEMES[-1].suits.values())) == 4


def test_a_card_has_as_many_pips_as_its_value():
    assert {value: len(set(pips)) for value, pips in PIP_LAYOUTS.items()} == {
        value: value for value in range(2, 11)
    }


def alphas(png, width):
    data = zlib.decompress(png[png.index(b"IDAT") + 4 :])
    stride = 1 + 4 * width
    return [list(data[row + 4 : row + stride : 4]) for row in range(0, len(data), stride)]


def test_edges_are_smooth_and_cover_the_true_area():
    picture = Picture(40, 40)
    picture.fill(shapes.ring(20 + 20j, 18, 6), "#ff0000")
    pixels = [alpha for row in alphas(picture.png(), 40) for alpha in row]
    assert sum(pixels) / 255 == pytest.approx(pi * (18**2 - 12**2), rel=0.01)
    assert len(set(pixels)) > 10


def test_shapes_are_cut_at_the_border_and_pictures_stretch_from_the_middle():
    picture = Picture(3, 3)
    picture.fill(shapes.path("M-5 -5 L2.5 -5 2.5 2 -5 2"), "#ff0000")
    assert alphas(picture.png(4, 4), 4) == [[255, 255, 255, 128]] * 3 + [[0] * 4]
