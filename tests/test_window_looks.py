"""Themes and sizes in the real window: nothing clipped, nothing overlapping."""

from itertools import combinations, product

import pytest

from tests.support import untraced
from threecard import Card, Rules
from threecard.card import ALL_CARDS
from threecard.gui.art.themes import THEMES

# The first hand has the longest names, the largest win and a push. The second has a hint.
DECK = "QH KH AH  7S 7D 7C  JC 9D 2S  9H 5D 3S  KD 6C 4S  QC 8D 3H"


def boxes_on(table, canvas):
    """Every text, hand of cards and widget on a canvas, as a name and its edges."""
    for item in table.items(canvas=canvas):
        left, top, right, bottom = canvas.bbox(item)
        yield canvas.itemcget(item, "text"), (left + 1, top + 1, right - 1, bottom - 1)
    for hand in "dealer", "seat0", "seat1":
        if cards := [
            item for n in range(3) for item in table.items(f"{hand}-card{n}", "image", canvas)
        ]:
            yield hand, canvas.bbox(*cards)
    for widget in canvas.place_slaves():
        x, y = widget.winfo_x(), widget.winfo_y()
        yield str(widget), (x, y, x + widget.winfo_width(), y + widget.winfo_height())


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def assert_tidy(table, canvas):
    from tkinter import font, ttk

    boxes = list(boxes_on(table, canvas))
    for name, (left, top, right, bottom) in boxes:
        assert 0 <= left < right <= canvas.winfo_width(), name
        assert 0 <= top < bottom <= canvas.winfo_height(), name
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)] == []
    for button in canvas.place_slaves():
        if isinstance(button, ttk.Button | ttk.Radiobutton):
            face = font.Font(canvas, ttk.Style(canvas).lookup(button["style"], "font"))
            room = button.winfo_width() - canvas.look.px(7)
            assert face.measure(button["text"]) <= room, button["text"]


def open_on_screen(sit_down, tk, monkeypatch, screen, dpi=96):
    monkeypatch.setattr(tk.Tk, "winfo_screenwidth", lambda _: screen[0])
    monkeypatch.setattr(tk.Tk, "winfo_screenheight", lambda _: screen[1])
    monkeypatch.setattr(tk.Tk, "winfo_fpixels", lambda *_: dpi)
    return sit_down(DECK)


@pytest.mark.parametrize(
    ("size", "theme", "rules"),
    [
        ((900, 600), 0, Rules.ASSIGNMENT),
        ((900, 600), 1, Rules.CASINO),
        ((900, 600), 2, Rules.ASSIGNMENT),
        ((900, 600), 3, Rules.CASINO),
        ((900, 1300), 0, Rules.CASINO),
    ],
)
@untraced
def test_nothing_is_clipped_or_overlaps(sit_down, size, theme, rules):
    table = sit_down(DECK, rules=rules, theme=THEMES[theme])
    table.resize(*size)
    for seat, player in zip(table.view.seats, table.game.players, strict=True):
        seat.total = player.totalWinnings = -13345
        for field in seat.fields:
            table.type_bet(field, "25")
    table.key("Return", "p", "p")
    assert_tidy(table, table.canvas)
    log = table.sidebar.log
    assert log.xview() == (0, 1)
    amount_left, *_ = log.bbox(log.tag_prevrange("gain", "end")[0])
    assert amount_left > log.winfo_width() / 2
    for button in table.sidebar.rules_button, table.sidebar.stats_button:
        table.click(button)
        assert_tidy(table, table.panel)
    table.click(table.sidebar.rules_button)
    table.click(table.panel.page_button)
    assert_tidy(table, table.panel)
    table.key("Escape", "Return")
    table.type_bet(table.one.pair_plus_field, "$" * 300)
    assert_tidy(table, table.canvas)
    table.type_bet(table.one.pair_plus_field, "25")
    table.key("Return", "h")
    assert_tidy(table, table.canvas)
    table.key("p", "f")
    assert_tidy(table, table.canvas)


@pytest.mark.parametrize(
    ("deck", "rules"),
    [
        ("QS 10H 4D  QH 9D 8C  QC JS 3D", Rules.ASSIGNMENT),  # Mistakes, under deciding cards.
        ("AH QH 2H  9S 10S JS  AD KD 3D", Rules.CASINO),  # The longest caption, and three parts.
    ],
)
@untraced
def test_the_fullest_seats_are_tidy_and_readable(sit_down, deck, rules):
    table = sit_down(deck, rules=rules)
    table.resize(900, 600)
    for field in *table.one.fields, *table.two.fields:
        table.type_bet(field, "25")
    table.key("Return", "p", "p")
    for _ in THEMES:
        table.choose("NewLook")
        assert_tidy(table, table.canvas)
        for seat, part in product("01", ["hand", "note", "footer"]):
            for item in table.items(f"seat{seat}-{part}"):
                *_, pixels, _weight = table.canvas.itemcget(item, "font").split()
                assert -int(pixels) >= 8, table.canvas.itemcget(item, "text")


@pytest.mark.parametrize("size", [(900, 600), (900, 819), (900, 2000), (1080, 1920), (3440, 700)])
def test_a_tall_or_wide_window_spreads_the_table(tk, size):
    from threecard.gui.layout import Layout

    layout = Layout(*size)
    felt, (one, two) = layout.felt, (seat.box for seat in layout.seats)
    assert two.right - one.x > 0.65 * felt.width
    assert two.bottom - layout.dealer_name.y > 0.8 * felt.height
    assert layout.prompt.bottom < one.y
    assert two.bottom < felt.bottom


def test_a_covered_cards_lower_index_is_wholly_hidden_or_wholly_shown(sit_down):
    from threecard.gui.art.cards import CARD_WIDTH, CardArt
    from threecard.gui.layout import Layout

    # The ten has the widest index. Find how far its ink reaches from the card's edge.
    face = CardArt(sit_down().root, THEMES[0], 1).face(Card("S", 10))
    row = [face.get(x, 14) for x in range(25)]
    margin, paper = (CARD_WIDTH - face.width()) / 2, row[0]
    index_reach = margin + max(x for x, pixel in enumerate(row) if pixel != paper) + 1
    assert 15 < index_reach < 25

    for width, height in product(range(900, 3500, 20), [600, 760, 1030, 1440]):
        layout = Layout(width, height)
        for first, second, _ in layout.dealer_cards, layout.seats[0].cards:
            covered = first.right - second.x
            assert covered <= 0 or covered >= index_reach, (width, height)


@pytest.mark.parametrize("size", [(1200, 35), (35, 700), (1, 1)])
def test_the_game_goes_on_at_any_size_that_is_forced_on_it(sit_down, size):
    table = sit_down(DECK)
    table.view.surface.event_generate("<Configure>", width=size[0], height=size[1])
    table.wait(1)
    assert table.view.layout.size == size
    table.key("Return", "h", "p", "p")
    for button in table.sidebar.rules_button, table.panel.page_button, table.sidebar.stats_button:
        button.invoke()
    assert "The sitting so far: 1 hand" in table.panel_text()


def test_new_look_changes_the_look_and_nothing_else(sit_down):
    table = sit_down(DECK)
    table.key("Return", "p", "h")

    def state():
        hands = [table.cards(hand) for hand in ("seat0", "seat1", "dealer")]
        return table.texts(), table.log(), hands, table.focus(), table.root.geometry()

    def look():
        back = table.canvas.itemcget(table.items("dealer-card0", "image")[-1], "image")
        pixels = table.root.tk.call(back, "data", "-from", 10, 10, 20, 20)
        return table.fills("seat0-mat").pop(), str(pixels)

    before, looks = state(), [look()]
    for _ in THEMES:
        table.choose("NewLook")
        assert state() == before
        theme, options = table.window.theme, table.window.options
        for menu in options, options.master:
            parts = "background", "foreground", "activebackground"
            assert [str(menu[part]) for part in parts] == [theme.mat, theme.text, theme.accent]
        assert (str(options["relief"]), str(options["borderwidth"])) == ("ridge", "2")
        assert str(options.master["relief"]) == "flat"
        looks.append(look())
    assert looks[-1] == looks[0]
    assert [len(set(part)) for part in zip(*looks, strict=True)] == [len(THEMES)] * 2
    table.choose("NewLook")
    table.choose("Fresh Start")
    assert table.window.theme is THEMES[1]


@pytest.mark.parametrize(
    ("screen", "dpi", "size"),
    [
        ((1024, 600), 96, (984, 480)),
        ((1920, 1080), 144, (1200, 760)),
        ((1280, 800), 144, (1200, 620)),
        ((3200, 1800), 96, (1989, 1260)),
    ],
)
def test_opening_size_suits_the_screen(sit_down, tk, monkeypatch, screen, dpi, size):
    table = open_on_screen(sit_down, tk, monkeypatch, screen, dpi)
    table.need_room_for(*size)
    assert table.view.layout.size == size
    assert_tidy(table, table.canvas)
    if table.system == "win32":
        taskbar = 48 * dpi / 96
        assert table.canvas.winfo_rooty() + size[1] <= screen[1] - taskbar


def test_a_small_screen_keeps_whole_outlines_and_a_whole_top_line(sit_down, tk, monkeypatch):
    table = open_on_screen(sit_down, tk, monkeypatch, (800, 600))
    image, log = str(table.sidebar.rules_button["image"][0]), table.sidebar.log
    edge = table.root.tk.eval(f"{image} data -from 0 12 8 13")
    assert table.window.theme.outline in edge
    table.key("Return", "p", "p", "Return", "Return", "p", "p", "Return")
    for _ in range(4):
        table.key("Return", "p", "p", "Return")
        _, top, *_ = log.dlineinfo("@0,0")
        assert top == int(log["highlightthickness"])
    assert log.yview()[0] > 0


def test_every_card_has_its_own_face_in_its_suits_colour(sit_down):
    from threecard.gui.art.cards import CardArt

    root, theme = sit_down().root, THEMES[-1]
    art = CardArt(root, theme, 0.75)
    faces = {card: root.tk.eval(f"{art.face(card)} data") for card in ALL_CARDS}
    assert len(set(faces.values())) == 52
    for card, pixels in faces.items():
        inks = {ink for ink in theme.suits.values() if ink in pixels}
        assert inks == {theme.suits[card.suit]}, card
