import json
from importlib.metadata import version

import pytest

from sobremesa.games import GAMES
from sobremesa.local.simulation import play
from tests.kit.commands import run
from tests.kit.server import SOBREMESA


def test_json_has_games_and_wins_by_seat_and_a_seed_repeats_it(simulate):
    line = "preguntados --players 3 --games 5 --duels --tokens-to-win 2 --json"
    status, output, errors = simulate(line)
    result = json.loads(output)
    assert (status, errors) == (0, "")
    assert (result["games"], len(result["wins"]), sum(result["wins"])) == (5, 3, 5)
    assert (result["rules"]["duels"], result["rules"]["tokens_to_win"]) == (True, 2)
    assert simulate(f"{line} --seed {result['seed']}")[1] == output


def test_s9_a_shared_win_counts_for_each(simulate):
    """Such wins are rare, so the run goes on until the first."""
    outcomes = play("situacion-limite", ["fair"] * 3, {"track_length": 5}, 2000, seed=1)
    games = next(n for n, outcome in enumerate(outcomes, 1) if len(outcome.winners) > 1)
    line = f"situacion-limite --players 3 --games {games} --track-length 5 --seed 1 --json"
    assert sum(json.loads(simulate(line)[1])["wins"]) == games + 1


def test_the_table_shows_length_and_wins_and_the_progress_bar_stays_out_of_it(
    simulate, monkeypatch
):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, output, errors = simulate("preguntados --bots weak,strong --games 2 --seed 1")
    rows = [line.replace("│", " ").split() for line in output.splitlines()]
    assert ["1", "strong", "2", "100.0%"] in [row[:4] for row in rows]
    assert "Cards answered" in output
    game = GAMES["preguntados"]
    minutes = next(row for row in rows if row[:1] == ["Minutes"])
    assert int(minutes[-1]) == game.minutes(game.rules_type(), 2)
    assert ("Playing" in errors, "Playing" in output) == (True, False)


def test_a_deck_is_looked_up_in_the_data_folder(simulate, tmp_path):
    status, _, _ = simulate("preguntados --deck situations --data", str(tmp_path))
    assert status == "sobremesa: That deck is for the other game."


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "no such game"),
        ("preguntados --players 7", "--players"),
        ("preguntados --games 0", "--games"),
        ("preguntados --bots clever", "clever"),
        ("preguntados --players 3 --bots weak,strong", "not 2"),
        ("preguntados --bots " + ",".join(["fair"] * 7), "2 to 6 players"),
        ("preguntados --players 2 --duels", "three players"),
        ("preguntados --steps-to-crown 9", "steps_to_crown"),
        ("situacion-limite --duels", "--duels is not a house rule"),
    ],
)
def test_bad_flags_fail_and_name_the_cause(simulate, line, cause):
    status, output, errors = simulate(line)
    assert status
    assert output == ""
    assert cause in f"{status} {errors}"


def test_help_gives_each_rules_range_and_asks_no_value_for_a_switch(simulate):
    said = " ".join(simulate("--help")[1].replace("│", " ").split())
    assert "Squares to the finish: a whole number from 5 to 100." in said
    assert "--duels Allow duels." in said
    assert "--json Print one JSON object." in said


def test_the_version_is_shown_and_is_in_the_help():
    assert run(*SOBREMESA, "--version").stdout == f"sobremesa {version('sobremesa')}\n"
    assert "--version" in run(*SOBREMESA, "--help").stdout
