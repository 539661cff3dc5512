"""Playing in the real window: bets, phases, pauses, the panels and the menu."""

import re

import pytest

from tests.stopped_clock import steps_while
from tests.support import untraced
from threecard import Phase, Rules, rulebook
from threecard.speeds import SPEEDS

DECK = "8S 4C 8H  QD 6C 4S  2D JH KC"
PUSH = "KH 9H 4S  AH 8D 4C  JC 9D 2S  AC 5D 7H  KC 6D 9S  10C 7D 3S"
DASH = "\N{EN DASH}"


def test_a_round_with_the_mouse_alone(sit_down):
    table = sit_down(DECK)
    one, two = table.one, table.two
    assert {"Dealer", "Player one", "Player two", "Game info", "40 to 1"} <= set(table.texts())
    table.click(one.pair_plus_field.higher)
    table.click(two.ante_field.higher, times=5)
    table.click(two.ante_field.lower)
    table.click(one.ante.centre)
    assert table.texts("seat0-ante") == ["Ante", "$10"]
    assert table.texts("seat1-ante") == ["Ante", "$20"]

    table.click(table.view.main_button)
    assert table.cards("seat0") == "8S 8H 4C"
    assert table.cards("dealer") == "back back back"
    assert table.texts("seat0-hand") == ["Pair of Eights"]
    assert table.texts("dealer-hand") == []

    table.click(table.button(two, "Fold"))
    assert table.cards("seat1") == "(QD) (6C) (4S)"
    assert table.cards("dealer") == "back back back"
    assert table.texts("prompt") == ["Player one: play or fold?"]
    table.click(table.button(one, "Play"))
    assert table.cards("dealer") == "KC JH 2D"
    assert table.log() == [
        "Hand 1",
        "Dealer has",
        "K♣ J♥ 2♦ King high",
        "Player one beats dealer +$20",
        "8♠ 8♥ 4♣ Pair of Eights",
        "Player one wins Pair Plus +$5",
        "Player two folds -$20",
        "Q♦ 6♣ 4♠ Queen high",
    ]
    assert table.totals() == [25, -20]
    assert table.texts("seat0-play") == ["Play", "$10", "+$10"]
    assert " ".join(table.texts("seat0-footer")) == (
        "This hand +$25 +$20 Beats dealer +$5 Wins Pair Plus"
    )
    assert table.receipt(1) == [("-$20", "loss"), ("Folds", "loss")]
    assert table.texts("prompt") == []

    table.click(table.view.main_button)
    assert [table.cards(hand) for hand in ("seat0", "seat1", "dealer")] == ["", "", ""]
    assert [field.entry.get() for field in (*one.fields, *two.fields)] == ["10", "5", "20", "0"]


def test_each_phase_shows_only_its_own_controls(sit_down):
    table = sit_down(DECK)
    table.type_bet(table.two.ante_field, "15")
    fields = [word for bet in ("5", "0", "15", "0") for word in (bet, DASH, "+")]
    phases = [
        ("Return", ["Deal (Enter)", *fields]),
        ("p", ["Play $5 (P)", "Fold (F)", "Hint (H)", "Play $15", "Fold", "Hint"]),
        ("p", ["Play $15 (P)", "Fold (F)", "Hint (H)"]),
        ("Return", ["Next hand (Enter)"]),
    ]
    for key, controls in phases:
        assert table.game_controls() == controls
        for label in "Ante", "Pair Plus", "Play", "Total winnings":
            assert table.texts().count(label) == 2
        table.key(key)


def test_a_pushed_ante_is_locked_and_says_why(sit_down):
    table = sit_down(PUSH)
    table.type_bet(table.one.ante_field, "15")
    table.key("Return", "p", "f")
    assert table.texts("dealer-hand") == ["Jack high: does not qualify"]
    assert table.texts("seat0-play") == ["Play", "$15", "returned"]
    assert table.texts("seat0-footer") == ["No contest: the $15 ante stays"]
    table.key("Return")
    assert "Dealer does not have at least Queen high; ante wager is pushed" in table.log()
    assert "Player one pushes the $15 ante" in table.log()
    assert "Pushed from the last hand" in table.texts("seat0-footer")
    assert table.one.ante_field.entry not in table.controls()
    assert table.two.ante_field.entry in table.controls()
    table.click(table.one.ante.centre)
    table.key("Return", "f", "p", "Return")
    assert table.one.ante_field.entry in table.controls()
    assert table.two.ante_field.entry not in table.controls()
    assert table.totals() == [-15, -5]
    assert sum(line.startswith("A pushed ante") for line in table.log()) == 1


def test_hints_mistakes_and_statistics(sit_down):
    table = sit_down(DECK)
    table.key("Return", "h", "h")
    assert table.texts("seat0-note")[0] == "Hint: play.\nAny pair is worth playing."
    table.click(table.button(table.two, "Hint"))
    assert table.texts("seat1-note") == [
        "Hint: fold Q-6-4.\nPlay only Q-J-8 or higher.",
        "On average: play -$6.53, fold -$5.00",
    ]
    assert table.log()[1::2] == ["Player one's chances", "Player two's chances"]
    table.key("p", "p")
    assert table.texts("seat0-note") == []
    assert table.texts("seat1-note") == [
        "Better to fold Q-6-4.\nPlay only Q-J-8 or higher.",
        "On average, folding is $1.53 better",
    ]

    table.click(table.sidebar.stats_button)
    assert "Hands won 1 0 Hands lost 0 1" in table.panel_text()
    assert "Decisions made right 100% 0%" in table.panel_text()
    assert "edge -$1.41 -$1.41 Mistakes $0.00 -$1.53 Luck +$11.41 -$7.06" in table.panel_text()
    lines = [table.panel.coords(item) for item in table.items("all", "line", table.panel)]
    sloping = [(start_y, end_y) for _, start_y, _, end_y in lines if start_y != end_y]
    (winner_start, winner_end), (loser_start, loser_end) = sloping
    assert winner_end < winner_start == loser_start < loser_end  # A smaller y is higher up.
    assert table.game_controls() == ["Close"]
    table.key("Return")
    assert not table.panel.winfo_viewable()
    assert table.game.phase is Phase.SETTLED


@pytest.mark.parametrize("hands", ["AS KH 9D  2S 5H 8D", "2S 5H 8D  AS KH 9D"])
def test_the_chart_has_room_for_both_players(sit_down, hands):
    table = sit_down(f"{hands}  QC 7D 3H")
    table.type_bet(table.two.ante_field, "10")
    table.key("Return", "p", "p")
    table.click(table.sidebar.stats_button)
    low, high = sorted(table.totals())
    assert f"Total winnings -${-low} $0 +${high} Start Hand 1" in table.panel_text()
    lines = [table.panel.coords(item) for item in table.items("all", "line", table.panel)]
    bottom, zero, top, one, _, two, _ = (end_y for *_, end_y in lines[-7:])
    assert top < zero < bottom
    assert [one, two] == [top if total > 0 else bottom for total in table.totals()]


def test_statistics_after_a_first_hand_of_two_pushes(sit_down):
    table = sit_down(PUSH)
    table.key("Return", "p", "p")
    table.click(table.sidebar.stats_button)
    assert "Total winnings $0 Start Hand 1" in table.panel_text()


def test_statistics_take_a_round_before_it_is_replayed(sit_down):
    table = sit_down(DECK, speed="fast")
    table.key("Return")
    table.watch()
    table.key("p", "p")
    table.click(table.sidebar.stats_button)
    assert table.totals() == [0, 0]
    assert "The sitting so far: 1 hand" in table.panel_text()
    table.choose("Fresh Start")
    assert not table.panel.winfo_viewable()
    table.click(table.sidebar.stats_button)
    assert "The sitting so far: 0 hands" in table.panel_text()


def test_the_hint_follows_the_rules_in_force(sit_down):
    table = sit_down(DECK, rules=Rules.CASINO)
    table.key("Return", "p", "h")
    assert table.texts("seat1-note") == [
        "Hint: play Q-6-4.\nFold only below Q-6-4.",
        "On average: play -$4.97, fold -$5.00",
    ]
    table.key("f")
    assert table.texts("seat1-note")[0] == "Better to play Q-6-4.\nFold only below Q-6-4."


def test_a_choice_that_is_too_close_to_matter_is_no_mistake(sit_down):
    table = sit_down("QS JH 8S  AS AH 2C")
    table.key("Return", "h")
    assert table.texts("seat0-note")[0] == "Hint: too close to matter.\nPlay or fold Q-J-8."
    table.key("f", "p")
    assert table.texts("seat0-note") == []
    assert [line for line in table.log() if "Mistake" in line] == []


def test_rules_pictures_the_six_hands(sit_down):
    table = sit_down()
    table.click(table.sidebar.rules_button)
    assert re.findall(
        r"(\d+ to 1|loses) ([A-Z].*?) (?:In|Three|Two|None) ", table.panel_text()
    ) == [
        ("40 to 1", "Straight flush"),
        ("30 to 1", "Three of a kind"),
        ("6 to 1", "Straight"),
        ("3 to 1", "Flush"),
        ("1 to 1", "Pair"),
        ("loses", "High card"),
    ]
    shown = {
        table.panel.itemcget(item, "image") for item in table.items("all", "image", table.panel)
    }
    examples = [card for example in rulebook.examples() for card in example.cards]
    assert {str(table.view.art.small_face(card)) for card in examples} <= shown


@pytest.mark.parametrize(
    ("rules", "odds", "without_a_qualifying_hand"),
    [
        ("assignment", "assignment casino | Q-J-8 Q-6-4 | 28.22% 3.37%", "your ante is pushed"),
        ("casino", "casino assignment | Q-6-4 Q-J-8 | 3.37% 28.22%", "your ante is paid"),
    ],
)
def test_rules_turns_its_two_pages_again_and_again(
    sit_down, rules, odds, without_a_qualifying_hand
):
    table = sit_down(rules=Rules(rules))
    names, weakest, edges = odds.split(" | ")
    table.click(table.sidebar.rules_button)
    table.key("Tab")
    for _ in range(2):
        for fact in "Aces are high", "compare the pair, then", without_a_qualifying_hand:
            assert fact in table.panel_text()
        table.key("Return")
        assert table.focus()["text"] == "Hands and rules"
        assert (
            f"With perfect play {names} Weakest hand worth playing {weakest} "
            f"House edge per ante {edges} House edge on Pair Plus 7.28% 7.28%"
        ) in table.panel_text()
        assert "L NewLook" in table.panel_text()
        assert table.panel_text().endswith(f"Three Card Poker, {rules} rules")
        table.key("Return")
        assert table.focus()["text"] == "Odds and keys"
    table.key("Return", "Escape")
    table.click(table.sidebar.rules_button)
    assert "The hands, best first" in table.panel_text()
    table.click(table.panel.page_button)
    assert "With perfect play" in table.panel_text()


@pytest.mark.parametrize("press", ["Return", "space"])
def test_the_first_tab_in_rules_reaches_the_page_button(sit_down, press):
    table = sit_down(DECK)
    table.key("Return", "p", "p")
    totals = table.totals()
    table.click(table.sidebar.rules_button)
    table.key("Tab", press)
    assert "With perfect play" in table.panel_text()
    assert table.game.rules is Rules.ASSIGNMENT
    assert table.totals() == totals != [0, 0]


def test_rules_switches_the_rule_set_with_a_fresh_start(sit_down):
    table = sit_down(DECK)
    table.key("Return", "p", "p")
    table.click(table.sidebar.rules_button, times=2)
    assert "your ante is pushed" in table.panel_text()
    assert "Switching is a Fresh Start" in table.panel_text()
    table.click(table.panel.switch_button, times=2)
    assert table.game.rules is Rules.CASINO
    assert table.root.title() == "Three Card Poker (casino rules)"
    assert table.totals() == [0, 0]
    assert table.texts("bonus-pays")[0] == "Ante bonus pays"
    table.click(table.sidebar.rules_button)
    assert table.game_controls() == ["Close", "Odds and keys", "Switch to assignment rules"]
    assert "Ante bonus" in table.panel_text()
    table.key("Tab", "Tab", "Return")
    assert table.game.rules is Rules.ASSIGNMENT
    assert table.texts("bonus-pays") == []


def test_the_menu_is_the_assignments(sit_down):
    table = sit_down()
    options = table.window.options
    assert options.master.index("end") == 0
    assert options.master.entrycget(0, "label") == "Options"
    labels = [options.entrycget(item, "label") for item in range(options.index("end") + 1)]
    assert labels == ["Exit", "Fresh Start", "NewLook"]
    letters = [label[int(options.entrycget(label, "underline"))] for label in labels]
    assert letters == ["E", "S", "N"]
    table.choose("Exit")
    assert not table.is_open()


def test_the_deal_and_the_showdown_unfold_in_order(sit_down):
    table = sit_down(DECK, speed="normal")
    table.type_bet(table.one.pair_plus_field, "5")
    table.key("Return")
    assert table.game_controls() == []
    table.key("p", "f", "Return")
    hands = "seat0", "seat1", "dealer"
    _, dealt = table.watch(0.1, look=lambda: " ".join(map(table.cards, hands)).split())
    assert sorted({len(cards) for cards in dealt}) == list(range(10))
    assert {card for cards in dealt for card in cards[6:]} == {"back"}
    assert "turning" in {card for cards in dealt for card in cards}
    assert [table.game.may_decide(player) for player in table.game.players] == [True, True]

    table.key("p", "p")
    assert table.game_controls() == []
    _, seen = table.watch(0.2, look=lambda: (*table.texts("dealer-hand"), *table.totals()))
    assert seen == [(0, 0), ("King high", 0, 0), ("King high", 15, 0), ("King high", 15, -10)]


@pytest.mark.parametrize("dealer", ["JC 9D 2S", "KC 9D 2S"], ids=["a push", "a showdown"])
def test_nothing_gives_the_result_away_before_the_dealers_cards_do(sit_down, dealer):
    table = sit_down(f"7S 7D 7C  QH 8D 4C  {dealer}")
    table.key("Return")
    table.sidebar.speed.set("normal")
    table.key("p", "p")

    def look():
        """What is drawn, apart from the dealer's cards. A redrawn item gets a new number."""
        cards = {item for n in range(3) for item in table.canvas.find_withtag(f"dealer-card{n}")}
        return set(table.canvas.find_all()) - cards, table.log()

    before = look()
    assert before[1] == ["Hand 1"]
    assert table.totals() == [0, 0]
    assert [table.texts(f"seat{n}-footer") for n in (0, 1)] == [["Plays"]] * 2
    assert [len(table.items(f"seat{n}-ante", "image")) for n in (0, 1)] == [2, 2]  # No padlock.
    for _ in steps_while(lambda: not table.texts("dealer-hand")):
        assert look() == before
        table.wait(0.2)
    table.watch()
    assert len(table.items("seat1-ante", "image")) == (3 if dealer.startswith("J") else 1)


def test_cards_leave_the_deck_and_chips_go_to_whoever_won_them(sit_down):
    table = sit_down(DECK, speed="normal")
    layout = table.view.layout

    def picture():
        """Where the moving card or chip is. Its picture is the last image to be drawn."""
        return [table.canvas.coords(item) for item in table.items("moving", "image")[-1:]]

    def stops_passed(*stops):
        _, seen = table.watch(step=0.05, look=picture)
        # Each any() carries on where the last one stopped, so the stops must come in order.
        places = (complex(*place) / layout.scale for sight in seen for place in sight)
        return [stop for stop in stops if any(abs(place - stop) < 40 for place in places)]

    table.key("Return")
    route = [
        layout.deck,
        layout.seats[0].cards[0].centre,
        layout.deck,
        layout.dealer_cards[2].centre,
    ]
    assert stops_passed(*route) == route
    table.key("p", "f")
    route = [layout.rack, table.one.play.centre, table.two.ante.centre, layout.rack]
    assert stops_passed(*route) == route
    assert picture() == []


@untraced
def test_lengths_of_the_pauses(sit_down):
    table = sit_down("9H 10H JH  8S 8D 8C  KC JD 2D  AH 8H 4C  AS 7D 3C  JC 9D 2S")
    slow, normal, fast, _ = table.sidebar.speed_choices

    def length(speed, *keys):
        """The test's clock moves in jumps, so this comes out a little longer than the truth."""
        table.click(speed)
        table.key(*keys)
        return table.watch(step=0.06)[0]

    deal, longest_showdown = length(normal, "Return"), length(normal, "p", "p")
    assert 2 < deal < longest_showdown < 5
    assert length(fast, "Return", "Return") < 0.6 * deal
    assert longest_showdown * SPEEDS["fast"] < 2.5
    shortest_showdown = length(normal, "p", "p")  # Two pushes, so no chip moves.
    assert shortest_showdown > 2.5
    table.click(slow)
    table.key("Return", "Return")
    for _ in range(15):
        table.wait(deal / 15)
    assert table.timeline.playing


@untraced
def test_a_whole_showdown_follows_the_speed(sit_down):
    def length(speed):
        """The clock's jumps grow with the speed's pauses, so each showdown takes as many jumps."""
        table = sit_down(DECK)
        table.key("Return", "p")
        table.sidebar.speed.set(speed)
        table.key("p")
        return table.watch(step=0.07 * SPEEDS[speed])[0]

    normal = length("normal")
    for speed in "slow", "fast":
        assert length(speed) == pytest.approx(SPEEDS[speed] * normal, rel=0.05)


def test_fresh_start_in_a_pause_reads_as_at_start_up_and_stays_still(sit_down):
    table = sit_down("9H 10H JH  AH 8D 4C  JC 9D 2S", speed="fast")

    def reading():
        pictures = len(table.items(kind="image"))
        return table.texts(), table.log(), pictures, table.game_controls(), table.focus()

    at_start = reading()
    table.type_bet(table.one.ante_field, "15")
    table.type_bet(table.one.pair_plus_field, "20")
    table.key("Return")
    table.watch()
    table.key("p", "p")
    for _ in steps_while(lambda: table.timeline.playing and not table.view.fanfare):
        table.wait(1)
    table.wait(0.3)
    assert table.items("moving", "image")
    table.choose("Fresh Start")
    assert table.clock.jobs == {}
    assert reading() == at_start
    assert [player.totalWinnings for player in table.game.players] == [0, 0]
    for field in table.one.fields:
        table.type_bet(field, "99")
    table.choose("Fresh Start")
    assert reading() == at_start
