"""The report of one game: each question, each category and each person. Bots are left out."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from sobremesa.decks.model import CATEGORIES, Category
from sobremesa.engine.game import Languages
from sobremesa.rooms.saved import given_answers
from sobremesa.rooms.saved.given_answers import GivenAnswer, Participant
from sobremesa.rooms.saved.transcripts import Asking, Transcript


class OptionReport(Struct, frozen=True):
    text: str
    count: int
    """How many people chose it."""
    right: bool
    """Whether it is the right answer, or on a situation what a reader chose."""
    readers: list[str]
    """The people who read the situation and chose it."""


class QuestionReport(Struct, frozen=True):
    """Only a person's first answer counts here, since by the second they had seen the right one."""

    text: str
    answered: int
    correct: int
    category: Category | None
    asked: int
    """How many times it came up."""
    options: list[OptionReport]
    """In the deck's order."""
    note: str
    tie_break: bool
    """Whether it was put only to the seats that ended level (E3)."""
    category_name: str | None = None
    """What it was shown under, unless that was its built-in category (C2, C3)."""
    picture: str | None = None
    alt: str = ""
    author: str | None = None


class CategoryReport(Struct, frozen=True):
    """The sums over its questions, without the tie-breaks."""

    category: Category | None
    """`None` for the questions that their deck gives no category."""
    questions: int
    answered: int
    correct: int
    name: str | None = None
    """What a deck calls it, or the name of the deck whose questions have none."""


class Mark(Struct, frozen=True):
    """A person's result without the tie-breaks."""

    answered: int = 0
    correct: int = 0
    out_of: int = 0
    """Those that they answered, and the others that were put to them or their team."""


class PersonReport(Struct, frozen=True):
    """Every answer counts here, as it does in their score."""

    name: str
    team: str | None
    answered: int
    correct: int
    wrong: list[int]
    """The places in `questions` of those that they ever got wrong."""
    missed: list[int]
    """The places of those that they never answered, but for tie-breaks and any read or sat out."""
    mark: Mark = Mark()


class Findings(Struct, frozen=True):
    questions: list[QuestionReport] = []
    """Hardest first, and those that no person answered last."""
    categories: list[CategoryReport] = []
    """Hardest first. Situations have none."""
    people: list[PersonReport] = []
    decks: list[str] = []
    """The names of those that are not built in."""


class Report(Findings, frozen=True, kw_only=True):
    """The findings, and which game they are about."""

    code: str
    game: str
    finished: bool
    number: int | None = None
    """Its place, from 1, among the `games` that its room holds. A kept report has neither."""
    games: int | None = None
    id: str | None = None
    """Only a kept report has this, and the Unix time at which it was `played`."""
    played: int | None = None


def findings(transcript: Transcript, languages: Languages) -> Findings:
    people = given_answers.by_person(transcript, languages)
    first_answers: list[list[GivenAnswer]] = [[] for _ in transcript.cards]
    for person in people:
        for card, answer in {each.question.card: each for each in person.answers[::-1]}.items():
            first_answers[card].append(answer)
    askings: list[list[Asking]] = [[] for _ in transcript.cards]
    for asking in transcript.askings:
        askings[asking.card].append(asking)

    questions = [
        _question(transcript, place, askings[place], first_answers[place], languages)
        for place in range(len(transcript.cards))
    ]
    ranking = sorted(range(len(questions)), key=lambda card: _ease(questions[card]))
    has_categories = all(asking.chooser is None for asking in transcript.askings)
    team_names, asked = transcript.team_names(languages[0]), _seats_asked(transcript)
    return Findings(
        questions=[questions[card] for card in ranking],
        categories=_categories(questions) if has_categories else [],
        people=[_person(each, ranking, transcript.askings, asked, team_names) for each in people],
        decks=transcript.decks,
    )


def _question(
    transcript: Transcript,
    at: int,
    askings: Sequence[Asking],
    answers: Sequence[GivenAnswer],
    languages: Languages,
) -> QuestionReport:
    card = transcript.cards[at]
    wording, names = card.wording(*languages), transcript.record.names
    chosen = [each.question.order[each.option] for each in answers if each.option is not None]
    options = []
    for place, text in enumerate(wording.options):
        right_at = [asking for asking in askings if asking.order[asking.right] == place]
        choosers = (asking.chooser for asking in right_at if asking.chooser)
        readers = (names.get(each.person) for each in choosers if not transcript.is_by_a_bot(each))
        named = [*dict.fromkeys(filter(None, readers))]
        options.append(OptionReport(text, chosen.count(place), bool(right_at), named))
    return QuestionReport(
        text=wording.text,
        answered=len(answers),
        correct=sum(answer.is_right for answer in answers),
        category=card.category,
        asked=len(askings),
        options=options,
        note=wording.note,
        tie_break=askings[0].is_tie_break,
        category_name=transcript.heading(at, languages),
        picture=card.picture,
        alt=wording.alt,
        author=card.author,
    )


def _categories(questions: Sequence[QuestionReport]) -> list[CategoryReport]:
    found = []
    for category in (*CATEGORIES, None):
        in_slot = [q for q in questions if q.category == category and not q.tie_break]
        for name in dict.fromkeys(q.category_name for q in in_slot):
            its = [q for q in in_slot if q.category_name == name]
            answered, correct = sum(q.answered for q in its), sum(q.correct for q in its)
            found.append(CategoryReport(category, len(its), answered, correct, name))
    return sorted(found, key=_ease)


def _person(
    person: Participant,
    ranking: Sequence[int],
    askings: Sequence[Asking],
    seats_asked: Mapping[int, set[int]] | None,
    team_names: Mapping[int, str],
) -> PersonReport:
    open_to_them = [
        asking
        for asking in askings
        if not asking.is_tie_break
        and not (asking.chooser and asking.chooser.person in person.ids)
        and set(asking.sat_out).isdisjoint(person.ids)
    ]
    met = {answer.question.card for answer in person.answers}
    missed = {asking.card for asking in open_to_them} - met
    wrong = {answer.question.card for answer in person.answers if not answer.is_right}
    return PersonReport(
        name=person.name,
        team=None if person.team is None else team_names[person.team],
        answered=len(person.answers),
        correct=person.correct,
        wrong=[place for place, card in enumerate(ranking) if card in wrong],
        missed=[place for place, card in enumerate(ranking) if card in missed],
        mark=_mark(person, open_to_them, seats_asked),
    )


def _seats_asked(transcript: Transcript) -> dict[int, set[int]] | None:
    """The ids of the seats that each number was put to, or `None` if all were put to everyone.

    A transcript holds no house rules, and no trace of a team that let its time run out. But in a
    game of turns only a duel is put to two seats, which needs a third seat and never comes first.
    """
    askings = transcript.askings
    seats = {
        asking.number: {
            *asking.team_answers,
            *(
                each.team or each.author.person
                for each in asking.responses
                if not each.is_on_the_side
            ),
        }
        for asking in askings
        if not asking.is_tie_break
    }
    first, *later = [len(each) for each in seats.values()] or [0]
    most_in_turns = 2 if len(transcript.record.seats) > 2 else 1
    is_at_once = first > 1 or any(count > most_in_turns for count in later)
    is_trivia = all(asking.chooser is None for asking in askings)
    return None if is_trivia and is_at_once else seats


def _mark(
    person: Participant, open_to_them: Sequence[Asking], seats_asked: Mapping[int, set[int]] | None
) -> Mark:
    given = {
        each.question.number: each for each in person.answers if not each.question.is_tie_break
    }
    # Someone who was moved is taken to be in the team that they last picked for.
    team = next((each.team for each in given.values() if each.team), person.team)
    unanswered = 0
    for asking in open_to_them:
        if asking.number in given:
            team = given[asking.number].team or team
        elif seats_asked is None or not seats_asked[asking.number].isdisjoint((team, *person.ids)):
            unanswered += 1
    return Mark(len(given), sum(each.is_right for each in given.values()), len(given) + unanswered)


def _ease(counts: QuestionReport | CategoryReport) -> tuple[bool, Fraction, int]:
    """Sort by the share that were right. Of equal shares, the one that more people missed leads."""
    answered, correct = counts.answered, counts.correct
    return not answered, Fraction(correct, answered or 1), correct - answered
