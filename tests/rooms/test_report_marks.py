"""A person's mark is out of what they were asked, and no tie-break counts in it."""

from msgspec.structs import astuple

from sobremesa.decks.model import Card, Wording
from sobremesa.rooms.model.room import GameRecord, TeamRecord
from sobremesa.rooms.saved import report, report_sheets
from sobremesa.rooms.saved.transcripts import Asking, Author, Response, Transcript

ANA, BEA, CAI, DOV, RED, BLUE, GREEN = range(1, 8)
NAMES = {ANA: "Ana", BEA: "Bea", CAI: "Cai", DOV: "Dov"}
TEAMS = {RED: (ANA, BEA), BLUE: (CAI,), GREEN: (DOV,)}
RIGHT, WRONG = 0, 1


def said(person, option=RIGHT, team=None, *, aside=False):
    return Response(Author(person), option, aside, team)


def game(*rounds, teams=None, tie_breaks=0):
    """Each round is the responses to one question. The last `tie_breaks` of them broke a tie."""
    records = {id_: TeamRecord(f"Team {id_}", "lemon", its) for id_, its in (teams or {}).items()}
    cards, askings = [], []
    for place, responses in enumerate(rounds):
        cards.append(Card(id="", answer=0, texts={"en": Wording(f"Q{place}", ("yes", "no"))}))
        is_late = place >= len(rounds) - tie_breaks
        askings.append(Asking(place + 1, place, (0, 1), RIGHT, responses, is_tie_break=is_late))
    record = GameRecord("preguntados", 1, 99, tuple(teams or NAMES), NAMES, teams=records)
    return Transcript(record, cards, askings)


def marks(transcript):
    """How many each person answered, how many they got right, and out of how many."""
    return [astuple(each.mark) for each in report.findings(transcript, ("en",)).people]


def test_with_everyone_at_once_it_is_out_of_every_question_even_for_a_silent_team():
    lesson = game(
        [said(ANA, team=RED), said(BEA, team=RED), said(CAI, team=BLUE)],
        [said(ANA, WRONG, RED)],
        [said(ANA, team=RED), said(CAI, team=BLUE)],
        teams=TEAMS,
    )
    assert marks(lesson) == [(3, 2, 3), (1, 1, 3), (2, 2, 3), (0, 0, 3)]


def test_a_team_that_lets_the_first_question_go_by_was_still_asked_it():
    both = [said(ANA, team=RED), said(CAI, team=BLUE)]
    lesson = game(both[:1], both, teams={RED: (ANA, BEA), BLUE: (CAI, DOV)})
    assert marks(lesson) == [(2, 2, 2), (0, 0, 2), (1, 1, 2), (0, 0, 2)]


def test_in_turns_it_is_out_of_their_own_questions_and_those_answered_on_the_side():
    duel = [said(ANA), said(BEA, WRONG)]
    turns = game([said(ANA), said(CAI, aside=True)], [said(BEA, None)], duel)
    assert marks(turns) == [(2, 2, 2), (1, 0, 2), (1, 1, 1), (0, 0, 0)]


def test_in_turns_a_teams_question_counts_for_those_who_were_in_it():
    turns = game(
        [said(ANA, team=RED)],
        [said(BEA, team=BLUE), said(CAI, team=BLUE)],
        [said(CAI, team=BLUE)],
        [said(BEA, team=RED)],
        teams=TEAMS,
    )
    assert marks(turns) == [(1, 1, 2), (2, 2, 3), (2, 2, 2), (0, 0, 0)]


def test_e3_in_the_workbook_tie_breaks_come_last_with_no_rank_and_count_for_nobody():
    tied = game(
        [said(ANA), said(BEA), said(CAI)],
        [said(ANA, WRONG), said(BEA)],
        [said(ANA, WRONG), said(BEA, WRONG)],
        tie_breaks=1,
    )

    found = report.findings(tied, ("en",))
    questions, _, people = (list(rows)[1:] for _, rows in report_sheets.sheets_of([tied], ("en",)))

    assert [each.text for each in found.questions] == ["Q2", "Q1", "Q0"]
    assert (found.people[0].answered, found.people[0].wrong) == (3, [0, 1])
    assert [row[1:3] for row in questions] == [[1, "Q1"], [2, "Q0"], ["", "Q2"]]
    assert [row[1:] for row in people[:3]] == [
        ["Ana", 2, 1, 50, "1", "", 2],
        ["Bea", 2, 2, 100, "", "", 2],
        ["Cai", 1, 1, 50, "", "1", 2],
    ]
