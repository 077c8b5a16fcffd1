from sobremesa.games.preguntados.recap import Award, Miss, PlayerRecord
from tests.games.kit import Preguntados, question, questions


def test_the_recap_tells_the_race_the_records_and_the_misses():
    table = (
        Preguntados(players=2).claim("art").right().ask("sports").wrong().claim("history").right()
    )
    recap = table.end().recap()
    assert recap.race == [[0, 1, 1, 1], [0, 0, 0, 1]]
    assert recap.players == [
        PlayerRecord(1, 2, "art", "sports"),
        PlayerRecord(1, 1, "history", None),
    ]
    assert recap.missed == [Miss((0,), "sports", "sports 0", "right", "About sports 0")]
    assert recap.awards == []


def test_awards_are_earned():
    hard = [question(f"hard {n}", "art", difficulty=3) for n in range(2)]
    table = Preguntados(cards=[*hard, *questions()], steps_to_crown=6, duels=True)
    for category in ("art", "science", "sports", "entertainment", "geography", "art"):
        table.ask(category).right()
    table.play("claim", category="history").right().challenge().wrong(0).right(1)
    assert table.end().recap().awards == [
        Award("streak", (0,), 7),
        Award("duellist", (1,), 1),
        Award("scholar", (0,), 2),
        Award("all_rounder", (0,), 6),
    ]


def test_n22_voided_questions_do_not_count():
    voided = Preguntados(players=2).claim().right().void().wrong().void().void().right().end()
    assert voided.recap() == Preguntados(players=2).claim().right().end().recap()


def test_a_game_that_ends_before_any_question_has_an_empty_recap():
    recap = Preguntados(players=2).end().recap()
    assert (recap.race, recap.missed, recap.awards) == ([[0], [0]], [], [])


def test_n40_an_award_goes_to_the_best_of_those_who_stayed():
    table = Preguntados(steps_to_crown=6)
    for streak in (4, 3):
        for _ in range(streak):
            table.ask().right()
        table.ask().wrong()
    assert table.leave(0).end().recap().awards == [Award("streak", (1,), 3)]


def test_n40_no_category_is_the_worst_if_it_went_as_well_as_the_best():
    table = Preguntados(players=2, steps_to_crown=6)
    for category in ("art", "sports"):
        table.ask(category).right().ask(category).wrong().ask("history").wrong()
    assert table.end().recap().players[0].worst is None


def test_e3_a_tie_break_makes_no_best_or_worst_category():
    table = Preguntados(players=2).call_last_round().skip(0).skip(1).right(0).wrong(1)
    assert table.recap().players == [PlayerRecord(1, 1, None, None), PlayerRecord(0, 1, None, None)]
