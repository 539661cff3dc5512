"""Themes and sizes in the real window: nothing clipped, nothing overlapping."""

from itertools import combinations

import pytest

from threecard import Rules
from threecard.gui.art.themes import THEMES

# The longest names, the largest win and a push; then a hint.
DECK = "QH KH AH  7S 7D 7C  JC 9D 2S  9H 5D 3S  KD 6C 4S  QC 8D 3H"


def boxes_on(canvas):
    """Every text, card and widget on a canvas, as a name and its edges."""
    for item in canvas.find_all():
        if canvas.type(item) == "text":
            left, top, right, bottom = canvas.bbox(item)
            yield canvas.itemcget(item, "text"), (left + 1, top, right - 1, bottom)
        elif any("-card" in tag for tag in canvas.gettags(item)):
            left, top, right, bottom = canvas.bbox(item)
            shadow = canvas.look.px(2)
            yield canvas.gettags(item), (left + shadow, top + shadow, right, bottom - shadow)
    for widget in canvas.place_slaves():
        x, y = widget.winfo_x(), widget.winfo_y()
        yield str(widget), (x, y, x + widget.winfo_width(), y + widget.winfo_height())


def assert_tidy(table, canvas):
    from tkinter import font, ttk

    boxes = list(boxes_on(canvas))
    for name, (left, top, right, bottom) in boxes:
        assert 0 <= left < right <= canvas.winfo_width(), name
        assert 0 <= top < bottom <= canvas.winfo_height(), name
    for (name, a), (other, b) in combinations(boxes, 2):
        apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, (table.window.theme.name, name, other)
    for button in canvas.place_slaves():
        if isinstance(button, ttk.Button | ttk.Radiobutton):
            face = font.Font(canvas, ttk.Style(canvas).lookup(button["style"], "font"))
            assert face.measure(button["text"]) <= button.winfo_width() - canvas.look.px(7)


def need_a_screen_for(root, size):
    width, height = root.maxsize()
    if size[0] > width or size[1] > height:
        pytest.skip("this size needs Xvfb or a larger display")


def assert_amounts_line_up(log):
    assert log.xview() == (0, 1)
    for start in log.tag_ranges("gain")[::2]:
        assert log.bbox(start)[0] > log.winfo_width() / 2, log.get(f"{start} linestart", start)


@pytest.mark.parametrize(
    ("size", "themes", "rules"),
    [
        ((900, 600), len(THEMES), Rules.ASSIGNMENT),
        ((2560, 1440), 1, Rules.CASINO),
    ],
)
def test_nothing_is_clipped_or_overlaps(sit_down, size, themes, rules):
    table = sit_down(DECK, rules=rules)
    need_a_screen_for(table.root, size)
    table.resize(*size)
    for seat, player in zip(table.view.seats, table.game.players, strict=True):
        seat.total = player.totalWinnings = -13345
        table.type_bet(seat.ante, "25")
        table.type_bet(seat.pair_plus, "25")
    table.key("Return", "p", "p")
    assert rules is Rules.CASINO or table.text("seat0-total") == "-$12,345"
    for _ in range(themes):
        assert_tidy(table, table.canvas)
        assert_amounts_line_up(table.view.sidebar.log)
        for button in table.view.sidebar.rules_button, table.view.sidebar.stats_button:
            table.click(button)
            assert_tidy(table, table.view.panel)
        table.key("Escape")
        if themes > 1:
            table.choose("NewLook")

    table.key("Return")
    table.type_bet(table.one.pair_plus, "$" * 300)
    assert_tidy(table, table.canvas)
    table.type_bet(table.one.pair_plus, "25")
    table.key("Return", "h")
    assert_tidy(table, table.canvas)


def test_new_look_changes_the_look_and_nothing_else(sit_down):
    table = sit_down(DECK)
    table.resize(1000, 640)
    table.key("Return", "p", "h")

    def state():
        hands = [table.cards(hand) for hand in ("seat0", "seat1", "dealer")]
        return table.texts(), table.log(), hands, table.focus(), table.root.geometry()

    def look():
        back = table.canvas.itemcget("dealer-card0", "image")
        pixels = table.root.tk.call(back, "data", "-from", 10, 10, 20, 20)
        return table.canvas.itemcget("backdrop", "fill"), str(pixels)

    table.choose("NewLook")
    before, looks = state(), [look()]
    for _ in THEMES:
        table.choose("NewLook")
        assert state() == before
        looks.append(look())
    panels, backs = zip(*looks, strict=True)
    assert (len(set(panels)), len(set(backs)), looks[0]) == (len(THEMES), len(THEMES), looks[-1])
    table.choose("Fresh Start")
    assert (table.root.geometry(), table.window.theme) == (before[-1], THEMES[1])


@pytest.mark.parametrize(
    ("screen", "dpi", "size"),
    [
        ((1024, 600), 96, (984, 480)),
        ((2600, 1600), 144, (1800, 1140)),
    ],
)
def test_opening_size_suits_the_screen(sit_down, tk, monkeypatch, screen, dpi, size):
    monkeypatch.setattr(tk.Tk, "winfo_screenwidth", lambda _: screen[0])
    monkeypatch.setattr(tk.Tk, "winfo_screenheight", lambda _: screen[1])
    monkeypatch.setattr(tk.Tk, "winfo_fpixels", lambda *_: dpi)
    table = sit_down()
    need_a_screen_for(table.root, size)
    assert (table.canvas.winfo_width(), table.canvas.winfo_height()) == size
    assert_tidy(table, table.canvas)


def test_every_card_has_its_own_face_in_its_suits_colour(sit_down):
    from threecard.card import ALL_CARDS
    from threecard.gui.art.cards import CardArt

    root, theme = sit_down().root, THEMES[-1]
    art = CardArt(root, theme, 1)
    faces = {card: str(root.tk.call(art.face(card), "data")) for card in ALL_CARDS}
    assert len(set(faces.values())) == 52
    for card, pixels in faces.items():
        others = set(theme.suits.values()) - {theme.suits[card.suit], "#000000"}
        assert theme.suits[card.suit] in pixels
        assert not any(colour in pixels for colour in others)
