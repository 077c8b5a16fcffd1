"""The reports of some games, as three sheets of the workbook."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sobremesa.engine.game import Languages
from sobremesa.rooms.saved import report
from sobremesa.rooms.saved.answers_export import Sheet, SheetRow, team_cell
from sobremesa.rooms.saved.answers_headings import Headings, headings_in
from sobremesa.rooms.saved.report import Findings, QuestionReport
from sobremesa.rooms.saved.transcripts import Transcript


def sheets_of(games: Sequence[Transcript], languages: Languages) -> list[Sheet]:
    headings = headings_in(languages[0])
    reports = [report.findings(game, languages) for game in games]
    return [
        Sheet(headings.questions_sheet, _question_rows(reports, headings)),
        Sheet(headings.categories_sheet, _category_rows(reports, headings)),
        Sheet(headings.people_sheet, _people_rows(games, reports, headings)),
    ]


def _question_rows(reports: Sequence[Findings], headings: Headings) -> Iterator[SheetRow]:
    most = max((len(each.options) for found in reports for each in found.questions), default=0)
    of_options = [each.format(n + 1) for n in range(most) for each in headings.of_an_option]
    yield [*headings.questions, *of_options]
    for game, found in enumerate(reports, 1):
        rank_of = _ranks_by_place(found)
        for place, question in sorted(enumerate(found.questions), key=lambda q: q[1].tie_break):
            row: list[str | int] = [
                game,
                rank_of.get(place, ""),
                f"{question.text} [{question.alt}]" if question.alt else question.text,
                _category(question, headings),
                " / ".join(option.text for option in question.options if option.right),
                question.asked,
                *_counts(question.answered, question.correct),
            ]
            for option in question.options:
                row += [option.text, option.count]
            yield row


def _ranks_by_place(found: Findings) -> dict[int, int]:
    """Number the questions from the hardest. A tie-break has no rank."""
    places = (place for place, each in enumerate(found.questions) if not each.tie_break)
    return {place: rank for rank, place in enumerate(places, 1)}


def _category(question: QuestionReport, headings: Headings) -> str:
    name = headings.category_names[question.category] if question.category else ""
    name = question.category_name or name
    return headings.tie_break.format(name) if question.tie_break else name


def _category_rows(reports: Sequence[Findings], headings: Headings) -> Iterator[SheetRow]:
    yield headings.categories
    for game, found in enumerate(reports, 1):
        for each in found.categories:
            name = each.name or headings.category_names[each.category]
            yield [game, name, each.questions, *_counts(each.answered, each.correct)]


def _people_rows(
    games: Sequence[Transcript], reports: Sequence[Findings], headings: Headings
) -> Iterator[SheetRow]:
    yield [*headings.people, *team_cell(games, headings.team), headings.out_of]
    for game, found in enumerate(reports, 1):
        rank_of = _ranks_by_place(found)
        for person in found.people:
            mark = person.mark
            yield [
                game,
                person.name,
                mark.answered,
                mark.correct,
                _percent(mark.correct, mark.out_of),
                _spelt([rank_of[place] for place in person.wrong if place in rank_of]),
                _spelt([rank_of[place] for place in person.missed if place in rank_of]),
                *team_cell(games, person.team),
                mark.out_of,
            ]


def _counts(answered: int, correct: int) -> SheetRow:
    return answered, correct, _percent(correct, answered)


def _percent(part: int, whole: int) -> int | str:
    # A half is rounded up, as the page does.
    return (200 * part + whole) // (2 * whole) if whole else ""


def _spelt(ranks: Sequence[int]) -> str:
    """Spell rising ranks in runs: "1, 2, 5-9"."""
    parts = []
    for _, pairs in groupby(enumerate(ranks), key=lambda pair: pair[1] - pair[0]):
        run = [str(rank) for _, rank in pairs]
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return ", ".join(parts)
