"""Five Card Draw's Game: the sample runs, the questions and the computer's draw."""

import io
from pathlib import Path

import pytest

from fivecard import Computer, Game, Hand, Rules
from tests.support import dealt_to, five

SAMPLES = Path(__file__).parent / "sample-runs"
PLAYER = "3D 4D 6D 7D 9D"


def sample(number, kind):
    return (SAMPLES / f"{number}.{kind}").read_text(encoding="ascii")


@pytest.fixture
def first_sample(run):
    return lambda answers, **how: run(
        Game.main, "--deck", sample(1, "deck"), answers=answers, **how
    )


@pytest.mark.parametrize("number", range(1, 6))
def test_sample_runs_byte_for_byte(run, number):
    result = run(Game.main, "--deck", sample(number, "deck"), answers=sample(number, "in"))
    assert result.status == 0
    assert result.out == sample(number, "out")
    assert result.err == ""


@pytest.mark.parametrize(
    "answers",
    ["\ufeff2\r\n0 1\r\n", "2\r0 1\r", "2\n0 1", "\n\n 2\t\n \n0 \u00a0 1 \n\n", "2\n0 1\nmore\n"],
)
def test_answers_as_people_save_them(first_sample, answers):
    assert first_sample(answers).out == sample(1, "out")


@pytest.mark.parametrize("positions", ["0,1", "1 0", "01", "0; 1", "0\n1"])
def test_ways_to_give_positions(first_sample, positions):
    out = first_sample(f"2\n{positions}\n").out
    assert out.split("Computer :")[1] == sample(1, "out").split("Computer :")[1]
    assert ("Which 1 more would you like to swap >1" in out) == ("\n" in positions)


@pytest.mark.parametrize(
    ("answers", "fault"),
    [
        ("6\n2\n0 1", "0 to 5"),
        ("-1\n2\n0 1", "0 to 5"),
        ("two\n2\n0 1", "0 to 5"),
        ("2 0 1\n2\n0 1", "0 to 5"),
        ("²\n2\n0 1", "0 to 5"),
        ("2\n0 0\n0 1", "0 is repeated"),
        ("2\n3 5\n0 1", "'5' is not a position"),
        ("2\n2 3 4\n0 1", "too many"),
        ("2\n0\n0\n1", "0 is repeated"),
    ],
)
def test_bad_answer_is_named_and_changes_nothing(first_sample, answers, fault):
    result = first_sample(answers)
    assert fault in result.err.splitlines()[0]
    assert result.out.split("Computer :")[1] == sample(1, "out").split("Computer :")[1]
    assert (result.out + result.err).isascii()


@pytest.mark.parametrize(("count", "kept"), [("0", 5), ("none", 5), ("5", 0), ("All", 0)])
def test_none_or_all_skips_the_second_question(first_sample, count, kept):
    result = first_sample(count)
    before, after = (
        {line[3:] for line in part.splitlines()[:5]} for part in result.out.split("Player :\n")[1:]
    )
    assert result.status == 0
    assert "Which" not in result.out
    assert len(before & after) == kept


@pytest.mark.parametrize("before", ["", "2\n", "2\n0\n"])
def test_leaving_at_each_question(first_sample, before):
    left, ended = first_sample(before + " Q "), first_sample(before)
    assert left.status == 0
    assert left.err == ""
    assert ended.status == 1
    assert ended.err.count("\n") == 1
    assert "Computer" not in left.out + ended.out


def test_a_terminal_has_no_echo_and_no_default(first_sample):
    result = first_sample("\n" * 120 + "2\n0 1\n", terminal=True)
    assert result.status == 0
    assert result.err.count("0 to 5") == 120
    assert ">2" not in result.out


def test_go_works_with_a_patched_input_or_a_string(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(sample(2, "in")))
    Game(top=five(sample(2, "deck"))).go()
    assert capsys.readouterr().out == sample(2, "out")
    monkeypatch.setattr("builtins.input", lambda prompt: "0")
    Game(seed=1).go()
    assert " wins with a " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rules", "computer", "cards", "kept"),
    [
        ("bonus", "house", "2S 3C 4H 5S 6C", "2S 3C 4H 5S 6C"),
        ("bonus", "house", "2S 5S 8S 10S KS", "2S 5S 8S 10S KS"),
        ("bonus", "house", "2S 2C 2H 5S 5C", "2S 2C 2H 5S 5C"),
        ("bonus", "house", "2S 2C 2H 2D 5C", "2S 2C 2H 2D 5C"),
        ("bonus", "house", "2S 2C 2H KS 5C", "2S 2C 2H"),
        ("bonus", "house", "2S 2C 5H 5S KC", "2S 2C 5H 5S"),
        ("bonus", "house", "2S 2C 5H QS KC", "2S 2C"),
        ("bonus", "house", "AS 2C 10H JS KC", "JS KC"),
        ("standard", "house", "AS 2C 10H JS KC", "AS JS KC"),
        ("bonus", "house", "AS 2C 5H 8S 10C", ""),
        ("bonus", "stand", "AS 2C 5H 8S 10C", "AS 2C 5H 8S 10C"),
        ("standard", "expert", "5H 6H 7H 8H KS", "5H 6H 7H 8H"),
        ("bonus", "expert", "9S 10S JS QS 2C", "9S 10S JS QS"),
    ],
)
def test_computer_draws(monkeypatch, rules, computer, cards, kept):
    monkeypatch.setattr("builtins.input", lambda prompt: "0")
    top = five(dealt_to(PLAYER, cards))
    game = Game(rules=Rules(rules), computer=Computer(computer), seed=1, top=top)
    game.go()
    assert set(game.computer_hand) & set(five(cards)) == set(five(kept))
    assert len({*game.computer_hand, *game.player_hand}) == 10


def test_show_deck_lists_all_52_from_the_top(run):
    out = run(Game.main, "--show-deck", "--deck", "QH", "2c", answers="q").out
    deck = out.split("Player :")[0]
    assert deck.split()[2:8] == ["Queen", "of", "Hearts", "Deuce", "of", "Clubs"]
    assert deck.count(" of ") == 52


def test_seed_flag_repeats_a_hand(run):
    first, again, other = (run(Game.main, "--seed", seed, answers="5").out for seed in "001")
    assert first == again != other


def test_deal_gives_two_sorted_hands_a_card_at_a_time(capsys):
    game = Game(top=five("KS QS 2D 3D 9C 8C AH 7H 5S 4S JD"))
    game.deal()
    assert list(game.player_hand) == five("AH 2D 5S 9C KS")
    assert list(game.computer_hand) == five("3D 4S 7H 8C QS")
    game.displayDeck()
    left = capsys.readouterr().out
    assert left.startswith("Deck :\nJack of Diamonds")
    assert left.count(" of ") == 42
    assert [name for name in vars(game) if not name.startswith("_")] == []


def test_deal_one_takes_the_top_card_and_loses_none_to_a_bad_index():
    game, hand = Game(top=five("QH 2C")), Hand()
    with pytest.raises(IndexError):
        game.dealOne(hand, 5)
    game.dealOne(hand, 3)
    assert list(hand) == five("QH")
    game.dealOne(hand, 3)
    assert list(hand) == five("2C")
    for _ in range(5):
        game.deal()
    with pytest.raises(IndexError, match="deck is empty"):
        game.dealOne(hand, 0)


def test_hands_are_read_only():
    with pytest.raises(AttributeError):
        Game().player_hand = Hand()
