"""Three Card Poker at the prompt, and the words of its reports."""

import re
import sys
from random import Random
from types import SimpleNamespace

import pytest

from tests.support import play_round, three
from threecard import Rules, ThreeCardPokerGame
from threecard.__main__ import main
from threecard.rulebook import Example
from threecard.words import money

WIN_AND_LOSS = "8S 4C 8H  4S KD 7C  2D JH KC"
TWO_PUSHES = "KH 9H 4S  AH 8D 4C  JC 9D 2S  AC 5D 7H  KC 6D 9S  10C 7D 3S"
RULES = """\
The hands, best first, and what Pair Plus pays
  Straight flush   In a row, and of one suit     9H 8H 7H   40 to 1
  Three of a kind  Three of the same rank        QS QH QD   30 to 1
  Straight         In a row: A-2-3 up to Q-K-A   6C 5D 4S    6 to 1
  Flush            Three of the same suit        KD 9D 3D    3 to 1
  Pair             Two of the same rank          8S 8H KC    1 to 1
  High card        None of the above             AS JD 4C     loses
Two hands of one type
  Aces are high, except in A-2-3. Compare the highest cards, then the next. With
  pairs, compare the pair, then the third card. Suits never count.
The dealer needs Queen high
  With less, the dealer does not qualify. Your play bet comes back, and your
  ante is pushed: it stays on the table as your next ante.
"""


@pytest.fixture
def sit(run):
    def play(answers, deck=WIN_AND_LOSS, *flags, **options):
        """Each word of `answers` is typed on its own line. ENTER stands for an empty line."""
        lines = "".join(f"{answer}\n" for answer in answers.split()).replace("ENTER", "")
        return run(main, "--text", "--seed", "1", "--deck", deck, *flags, answers=lines, **options)

    return play


def last_totals(out):
    return [line.split(": ")[1] for line in out.splitlines()[-2:]]


def test_a_round_reads_like_a_terminal(sit):
    result = sit("10,00 5 $25 20 play P")
    assert result.status == 0
    assert result.err == ""
    assert result.out.split("\nHand ")[1].splitlines() == [
        "1",
        "Player one, Ante ($5 to $25) >10,00",
        "Player one, Pair Plus ($0, or $5 to $25) >5",
        "Player two, Ante ($5 to $25) >$25",
        "Player two, Pair Plus ($0, or $5 to $25) >20",
        "",
        "Player one has 8S 8H 4C (Pair of Eights)",
        "Player two has KD 7C 4S (King high)",
        "Dealer has three cards face down",
        "",
        "Player one, play for $10 or fold (p, f) >play",
        "Player two, play for $25 or fold (p, f) >P",
        "",
        "Dealer has KC JH 2D (King high)",
        "Player one beats dealer +$20: 8S 8H 4C (Pair of Eights)",
        "Player one wins Pair Plus +$5",
        "Player one net for this hand: +$25",
        "Player two loses to dealer -$50: KD 7C 4S (King high); 7 loses to dealer's Jack",
        "Player two loses Pair Plus -$20",
        "Player two net for this hand: -$70",
        "Player one total winnings: $25",
        "Player two total winnings: -$70",
    ]
    assert " ".join(result.out.split()).endswith(
        "1 hand Results Player one Player two Hands won 1 0 Hands lost 0 1 Hands tied 0 0 "
        "Hands pushed 0 0 Hands folded 0 0 Decisions made right 100% 100% "
        "Winnings by bet Player one Player two Ante and play +$20 -$50 Pair Plus +$5 -$20 "
        "Winnings by cause Player one Player two House's edge -$3.19 -$8.51 "
        "Mistakes $0.00 $0.00 Luck +$28.19 -$61.49 Total +$25.00 -$70.00 "
        "Player one total winnings: $25 Player two total winnings: -$70"
    )


def test_the_net_is_for_this_hand_alone(sit):
    out = sit("10 5 25 20 p p 5 5 10 5 f f").out
    nets = [line.split(": ")[1] for line in out.splitlines() if "net for this hand" in line]
    assert nets == ["+$25", "-$70", "-$10", "-$15"]


def test_report_names_the_last_card_when_it_decides_and_says_when_none_does(sit):
    out = sit("5 0 5 0 p p", "KH 9D 4S  KD 9H 3C  KC 9S 3D").out
    assert "beats dealer +$10: KH 9D 4S (King high); 4 beats dealer's 3" in out
    assert "net for" not in out
    assert "Player two ties dealer $0: KD 9H 3C (King high); same ranks as the dealer" in out
    assert "Hands tied 0 1 Hands pushed 0 0" in " ".join(out.split())


def test_pushed_ante_is_asked_for_and_explained_once(sit):
    result = sit("15 0 5 0 p f 15 0 20 0 p p", TWO_PUSHES)
    assert result.out.count("Dealer does not have at least Queen high; ante wager is pushed") == 2
    assert result.out.count("A pushed ante is neither won nor lost") == 1
    assert "Player one, Ante ($15, pushed from the last hand) >15" in result.out
    assert "Player two folds -$5: AH 8D 4C (Ace high)\n" in result.out
    assert "The pushed ante stays" not in result.out
    assert result.err == ""
    assert last_totals(result.out) == ["$0", "-$5"]


def test_six_answers_make_one_round_after_a_push(run):
    answers = "5 0 5 0 p p 10 5 25 10 p p".replace(" ", "\n")
    result = run(main, "--text", "--seed", "7", answers=answers)
    assert (result.status, result.err) == (0, "")
    assert result.out.split("Hand 2\n")[1].splitlines()[:6] == [
        "Player one, Ante ($5, pushed from the last hand) >10",
        "The pushed ante stays at $5.",
        "Player one, Pair Plus ($0, or $5 to $25) >5",
        "Player two, Ante ($5, pushed from the last hand) >25",
        "The pushed ante stays at $5.",
        "Player two, Pair Plus ($0, or $5 to $25) >10",
    ]


@pytest.mark.parametrize("rules", Rules)
def test_prepared_rounds_stay_in_step_whatever_is_pushed(run, rules):
    rng, game = Random(5), ThreeCardPokerGame(rules=rules, seed=3)
    answers, kept, totals = [], [], []
    for _ in range(60):
        bets = []
        for player in game.players:
            ante, pair_plus = rng.choice([5, 12, 25]), rng.choice([0, 7, 20])
            pushed = game.locked_ante(player)
            answers += [str(ante), str(pair_plus)]
            bets.append((pushed or ante, pair_plus))
            if pushed not in (0, ante):
                kept.append(str(pushed))
        choices = rng.choices("pppf", k=2)
        answers += choices
        totals += [seat.total for seat in play_round(game, bets, choices).seats]
        game.next_hand()

    result = run(main, "--text", "--seed", "3", "--rules", rules.value, answers="\n".join(answers))
    assert (result.status, result.err) == (0, "")
    assert re.findall(r"The pushed ante stays at \$(\d+)\.\n", result.out) == kept
    assert re.findall(r"total winnings: (\S+)", result.out)[:-2] == list(map(money, totals))
    assert bool(kept) == (rules is Rules.ASSIGNMENT)


def test_an_illegal_answer_to_a_pushed_ante_is_told_what_will_be_bet(sit):
    result = sit("15 0 5 0 p f 0 40 p 1234567 10 3 0 4 5 0 q", TWO_PUSHES)
    assert result.err.split(" (? for help)\n")[:-1] == [
        "Ante of 0 is too low: bet $15",
        "Ante of 40 is too high: bet $15",
        "Ante 'p' is not a whole number of dollars: bet $15",
        "Ante '1234567' is too high: bet $15",
        "Pair Plus of 3 is too low: bet $0, or $5 to $25",
        "Ante of 4 is too low: bet $5 to $25",  # Player two folded, so this ante was not pushed.
    ]
    assert result.out.count("Player one, play for $15") == 2


def test_enter_repeats_the_ante_that_was_bet_and_not_the_one_that_was_passed_over(sit):
    out = sit("15 0 5 0 p f 25 0 5 0 f f q", TWO_PUSHES, terminal=True).out
    assert "Hand 3\nPlayer one, Ante ($5 to $25) [$15] >" in out


def test_a_push_is_reported_once(sit):
    report = sit("5 0 5 0 p p", TWO_PUSHES).out.split("Dealer has JC")[1].split("Hand 2")[0]
    assert [line for line in report.splitlines() if "ante" in line] == [
        "Dealer does not have at least Queen high; ante wager is pushed",
        "A pushed ante is neither won nor lost: it stays as the next hand's ante.",
        "Player one pushes the $5 ante: KH 9H 4S (King high)",
        "Player two pushes the $5 ante: AH 8D 4C (Ace high)",
    ]


def test_casino_pays_the_ante_and_a_bonus(sit):
    out = sit("10 0 5 0 p p", "2C 3D 4H  AH 8D 4C  JC 9D 2S", "--rules", "casino").out
    assert "Dealer does not have at least Queen high; ante wager is paid\n" in out
    assert "Player one wins the ante +$10: 4H 3D 2C (Four-high straight)\n" in out
    assert "Player one's ante bonus +$10\nPlayer one net for this hand: +$20\n" in out
    assert "push" not in out.split("The sitting")[0]


def test_dealer_shows_when_both_fold_and_nothing_is_pushed(sit):
    out = sit("5 5 5 0 f fold", TWO_PUSHES).out
    assert "Player one loses Pair Plus -$5\n" in out
    assert "Dealer has JC 9D 2S" in out
    assert "is pushed" not in out


def test_a_mistake_follows_the_choice_and_comes_before_pair_plus(sit):
    out = sit("5 5 10 5 f p", "KS 9H 4D  9S 7H 2D  KC JH 3D").out
    assert out.split("Player one folds -$5: KS 9H 4D (King high)\n")[1].splitlines()[:9] == [
        "  Coach: Better to play K-9-4. Fold only below Q-J-8.",
        "  On average, playing is $1.75 better.",
        "Player one loses Pair Plus -$5",
        "Player one net for this hand: -$10",
        "Player two loses to dealer -$20: 9S 7H 2D (Nine high)",
        "  Coach: Better to fold 9-7-2. Play only Q-J-8 or higher.",
        "  On average, folding is $4.25 better.",
        "Player two loses Pair Plus -$5",
        "Player two net for this hand: -$25",
    ]


def test_bad_answers_get_one_line_each_and_change_nothing(sit):
    result = sit("4 abc 10 3 5 25 20 pass p p")
    assert result.err.split(" (? for help)\n")[:-1] == [
        "Ante of 4 is too low: bet $5 to $25",
        "Ante 'abc' is not a whole number of dollars: bet $5 to $25",
        "Pair Plus of 3 is too low: bet $0, or $5 to $25",
        "'pass' is not a choice: type p to play or f to fold",
    ]
    assert last_totals(result.out) == ["$25", "-$70"]


def test_help_gives_the_rules_in_force_and_each_players_own_hint(sit):
    out = " ".join(sit("? 5 0 10 0 p ? q", "AS AH 2C QS 6H 4D", "--rules", "casino").out.split())
    assert "ante is paid 1 to 1" in out
    assert "Ante bonus Also paid if you play: straight flush 5 to 1" in out
    assert "Flush Three of the same suit KD 9D 3D 3 to 1" in out
    assert out.count("Hint:") == 1
    assert "Hint: play Q-6-4. Fold only below Q-6-4. On average" in out
    assert "play -$9.93, fold -$10.00" in out


@pytest.mark.parametrize(
    ("rules", "weakest", "edge", "other", "other_edge"),
    [
        ("assignment", "Q-J-8", "28.22%", "casino", "3.37%"),
        ("casino", "Q-6-4", "3.37%", "assignment", "28.22%"),
    ],
)
def test_help_at_a_bet_is_complete(sit, rules, weakest, edge, other, other_edge):
    out = sit("? q", WIN_AND_LOSS, "--rules", rules).out
    helped = " ".join(out.split(">?")[1].split("Player one, Ante")[0].split())
    assert "Aces are high, except in A-2-3. Compare the highest cards, then the next." in helped
    assert helped.endswith(
        f"The weakest hand worth playing is {weakest}. Even with perfect play, the house's edge "
        f"(your average loss) is {edge} of the ante and 7.28% of Pair Plus. "
        f"With --rules {other}, it is {other_edge} of the ante."
    )


def test_a_hint_does_not_repeat_the_commands(sit):
    out = sit("5 0 5 0 ? p ? p").out
    assert out.count("Hint:") == 2
    assert out.count("At any question") == 1


@pytest.mark.parametrize("answered", range(6))
def test_stats_prints_the_statistics_and_asks_again(sit, answered):
    answers = ["5", "5", "5", "5", "f", "f"]
    plain = sit("10 5 25 20 p p " + " ".join(answers))
    answers.insert(answered, "Stats")
    result = sit("10 5 25 20 p p " + " ".join(answers))
    assert result.err == ""
    assert ">Stats\n\nThe sitting so far: 1 hand\nResults " in result.out
    assert last_totals(result.out) == last_totals(plain.out)


@pytest.mark.parametrize("word", ["rules", "RULES"])
def test_rules_comes_at_every_question_and_changes_no_answer(sit, word):
    answers = ["10", "5", "25", "20", "p", "f"]
    plain = sit(" ".join(answers)).out
    result = sit(" ".join(f"{word} {answer}" for answer in answers))
    question_and_rules = f"(?m)^.* >{word}\n{re.escape(RULES)}"
    assert re.subn(question_and_rules, "", result.out) == (plain, 6)
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize(("rules", "ante"), [("assignment", "pushed"), ("casino", "paid")])
def test_rules_leaves_the_cards_on_the_screen_and_says_what_jack_high_does(sit, rules, ante):
    out = sit("5 0 5 0 p rules p", "9S 5D 2C 7C 4C 2D JH 8D 3S", "--rules", rules).out
    before, after = out.split("\n\nDealer has JH")
    screen = before.splitlines()[-24:]
    assert "Player one has 9S 5D 2C (Nine high)" in screen
    assert "Player two has 7C 4C 2D (Seven high)" in screen
    assert max(map(len, screen)) <= 80
    assert f"Your play bet comes back, and your ante is {ante}" in " ".join(before.split())
    assert f"ante wager is {ante}" in after


def test_the_opening_and_the_help_name_the_commands(sit):
    commands = "At any question: ? (help), rules, stats, fresh (Fresh Start), q (leave)."
    assert sit("? q").out.splitlines().count(commands) == 2


def test_a_long_name_or_meaning_still_has_a_space_after_it(sit, monkeypatch):
    name, meaning = "Royal straight flush", "Queen to Ace, and all of one suit"
    example = Example(name, meaning, three("AS KS QS"), "1000 to 1")
    monkeypatch.setattr("threecard.rulebook.examples", lambda: [example])
    assert f"  {name} {meaning} AS KS QS  1000 to 1\n" in sit("rules q").out


@pytest.mark.parametrize("rules", ["assignment", "casino"])
def test_everything_fits_80_columns(sit, rules):
    queen_high_flushes = "QH 10H 9H  QS KS AS  QD JD 2D"
    out = sit("? 25 25 25 25 ? p ? f stats " * 40, queen_high_flushes, "--rules", rules).out
    assert "(Queen-high flush); 10 loses to\n  dealer's Jack\n" in out
    assert [line for line in out.splitlines() if len(line) > 80] == []


@pytest.mark.parametrize("answered", range(6))
def test_leaving_at_each_question_voids_the_round(sit, answered):
    answers = " ".join(["10 5 25 20 p p", *"5555f"[:answered]])
    ended, left, fresh = sit(answers), sit(answers + " Quit"), sit(answers + " FRESH")
    assert (ended.status, ended.err.count("\n")) == ((1, 1) if answered else (0, 0))
    assert left.status == 0
    assert left.err == ""
    assert fresh.status == 0
    assert last_totals(ended.out) == last_totals(left.out) == ["$25", "-$70"]
    assert last_totals(fresh.out) == ["$0", "$0"]
    assert "The sitting so far: 0 hands" in fresh.out


def test_enter_repeats_the_last_bet_at_a_terminal_but_never_decides(sit):
    result = sit("10 5 ENTER 20 ENTER p p ENTER ENTER ENTER ENTER q", terminal=True)
    assert "Player one, Ante ($5 to $25) [$10] >" in result.out
    assert "Player two, Pair Plus ($0, or $5 to $25) [$20] >" in result.out
    assert result.out.count("Player one, play for $10") == 3
    assert result.err.count("\n") == 1


def test_enter_repeats_each_players_own_bets(sit):
    out = sit("10 5 25 20 f f ENTER ENTER ENTER ENTER f f q", terminal=True).out
    assert last_totals(out) == ["-$30", "-$90"]


def test_fresh_start_returns_the_bets_to_their_first_values(sit):
    out = sit("10 20 fresh ENTER q", terminal=True).out
    assert out.count("Player one, Ante ($5 to $25) [$5]") == 2
    assert out.count("Player one, Pair Plus ($0, or $5 to $25) [$0]") == 2


def test_seed_flag_repeats_the_deals(run):
    first, again, other = (
        run(main, "--text", "--seed", seed, answers="5\n0\n5\n0\nq").out for seed in "001"
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("terminal", "speed", "seconds"),
    [(True, "normal", 2.1), (True, "slow", 3.36), (True, "instant", 0), (False, "slow", 0)],
)
def test_pauses_only_at_a_terminal(sit, monkeypatch, terminal, speed, seconds):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    sit("5 0 5 0 p p", WIN_AND_LOSS, "--speed", speed, terminal=terminal)
    assert sum(pauses) == pytest.approx(seconds)


def test_the_question_after_a_pause_has_no_default_for_a_stray_enter(sit, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: print("(pause)"))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    out = sit("10 5 25 20 p p 5 0 5 0 fresh 5 0 5 0 f f q", terminal=True).out
    next_questions = re.findall(r"(?s)\(pause\).*?([^\n]*?) >", out)
    assert next_questions == [f"Player one, play for ${ante} or fold (p, f)" for ante in (10, 5, 5)]


def failing_tk(message):
    def fail(**_):
        raise RuntimeError(message)

    return SimpleNamespace(TkVersion=8.6, Tk=fail, TclError=RuntimeError)


@pytest.mark.parametrize(
    ("tkinter", "remedy"),
    [
        (None, "python3-tk"),
        (SimpleNamespace(TkVersion=8.5), "Tk 8.6"),
        (failing_tk("no display name\nand more"), "set DISPLAY"),
        (failing_tk('couldn\'t connect to display ":9"'), "set DISPLAY"),
        (failing_tk('unknown color name "bogus"'), '(unknown color name "bogus")\n'),
        (
            failing_tk("Can't find a usable init.tcl in the following directories: \n /display"),
            "(Can't find a usable init.tcl)\n",
        ),
    ],
)
def test_text_table_opens_when_no_window_can(run, monkeypatch, tkinter, remedy):
    monkeypatch.setitem(sys.modules, "tkinter", tkinter)
    result = run(main, "--deck", WIN_AND_LOSS, answers="10\n5\n25\n20\np\np\n")
    assert result.status == 0
    assert result.err.count("\n") == 1
    assert remedy in result.err
    assert last_totals(result.out) == ["$25", "-$70"]
