"""Group a document's lines into questions: what stands above each list of options, and below it."""

from sobremesa.decks.formats.documents.lines import bare_labels, titles
from sobremesa.decks.formats.documents.lines.line import NOT_WORDING, Kind, Line
from sobremesa.decks.formats.documents.questions.listed_options import OptionList, option_lists
from sobremesa.decks.formats.documents.questions.question import Outline, Question
from sobremesa.decks.formats.documents.questions.unlabelled import take_answer, unlabelled_questions
from sobremesa.decks.line_breaks import is_code

_WORDS_IN_A_NAME = 5


def outline(lines: list[Line]) -> Outline:
    bare_labels.label_options(lines)
    lists = _without_prose(list(option_lists(lines)), lines)
    starts = [0, *(each.end for each in lists)]
    gaps = [lines[start : each.start] for start, each in zip(starts, lists, strict=False)]
    bare_labels.number_questions(gaps or [[line] for line in lines if line.awaits_options])
    numbered = sum(any(line.kind is Kind.NUMBERED for line in gap) for gap in gaps)
    are_numbered = 2 * numbered > len(gaps)
    has_lists = len(lists) > 1 or 4 * sum(each.end - each.start for each in lists) > len(lines)
    stated = [gap[-1] for gap in gaps if len(gap) > 1 and _names_a_place(gap[-1])]
    answers_come_first = 2 * len(stated) > len(gaps) and _names_a_place(gaps[0][-1])
    found: Outline = []
    previous: Question | None = None
    for gap, listed in zip(gaps, lists, strict=True):
        answers = [gap.pop().text] if answers_come_first and gap and _names_a_place(gap[-1]) else []
        expected = (previous.number or 0) + 1 if previous else 1
        start = _numbered_start(gap, expected) if are_numbered else None
        start = _unnumbered_start(gap, is_first=not previous) if start is None else start
        found += _between(previous, gap[:start], has_lists)
        previous = Question([], listed.options(lines), is_listed=True, answers=answers)
        found += _take_wording(previous, gap[start:])
        found.append(previous)
    return found + _between(previous, lines[starts[-1] :], has_lists)


def _names_a_place(line: Line) -> bool:
    """Whether a line gives an answer as a letter or a number, as "R: D" and "A: 2" do."""
    is_answer = line.kind is Kind.ANSWER or line.block.text.startswith("A:") or line.is_a_letter
    return is_answer and len(line.text) == 1


def _without_prose(lists: list[OptionList], lines: list[Line]) -> list[OptionList]:
    """The lists, less those of instructions or reasons, in a quiz whose options have labels."""

    def is_labelled(listed: OptionList) -> bool:
        return listed.first.kind is Kind.LETTERED or listed.first.bullet == "☐"

    def is_asked(listed: OptionList) -> bool:
        above = lines[listed.start - 1]
        is_numbered = above.kind is Kind.NUMBERED and not above.is_heading
        return above.kind is not Kind.NOTE and (above.asks or is_numbered)

    lists = [each for each in lists if not _is_for_the_pupil(each, lines)]
    if 2 * sum(map(is_labelled, lists)) <= len(lists):
        return lists
    return [each for each in lists if is_labelled(each) or is_asked(each)]


def _is_for_the_pupil(listed: OptionList, lines: list[Line]) -> bool:
    """Whether a list holds an exam's instructions, or a note's reasons. It marks them as such."""
    above = lines[listed.start - 1]
    if above.kind is Kind.NOTE and not above.text:
        kind = Kind.NOTE
    elif listed.first.kind is not Kind.LETTERED and titles.heads_instructions(above):
        kind = Kind.ASIDE
    else:
        return False
    for line in lines[listed.start : listed.end]:
        line.kind = kind
    return True


def _between(previous: Question | None, lines: list[Line], has_lists: bool) -> Outline:
    rest = lines[take_answer(previous, lines, 0) :] if previous else lines
    return unlabelled_questions(rest, among_lists=has_lists) if rest else []


def _take_wording(question: Question, lines: list[Line]) -> list[Line]:
    """Give a question its lines and their pictures. Those that give its topic or level are left."""
    asking = [line for line in lines if line.kind not in NOT_WORDING or line.is_field]
    asking = asking or [line for line in lines if line.kind is Kind.ASIDE]
    if len(asking) > 1 and _is_only_a_name(asking[0]) and any(line.asks for line in asking):
        asking[0].text = ""
    question.asking = asking
    question.pictures = [name for line in lines for name in line.block.pictures]
    return [line for line in lines if line.kind in (Kind.TOPIC, Kind.LEVEL)]


def _is_only_a_name(line: Line) -> bool:
    """Whether a numbered heading only names the question below it, as "3. Closures" does."""
    is_short = len(line.text.split()) <= _WORDS_IN_A_NAME and line.text[-1:].isalpha()
    return line.is_heading and line.kind is Kind.NUMBERED and is_short


def _numbered_start(gap: list[Line], expected: int) -> int | None:
    """Where the question that ends these lines begins, if it has a number."""
    numbered = []
    for at in reversed(range(len(gap))):
        line = gap[at]
        if line.kind is Kind.ANSWER and at < len(gap) - 1:
            break
        if line.kind is Kind.NUMBERED:
            numbered.append(at)
        if line.is_heading and (numbered or titles.is_title(line)):
            break
    if not numbered:
        return None
    last = gap[numbered[0]]
    # Statements numbered from 1 may stand between a question and its options.
    statements = numbered[: last.label]
    are_statements = (
        len(statements) > 1
        and [gap[at].label for at in statements] == list(range(last.label, 0, -1))
        and not any(gap[at].asks or gap[at].is_heading for at in statements)
    )
    if not are_statements:
        return numbered[0]
    for at in numbered[len(statements) :][:1]:
        if gap[at].label == expected or gap[at].awaits_options:
            return at
    lead = gap[statements[-1] - 1] if statements[-1] else None
    if lead and (lead.asks or (lead.text.endswith(":") and last.label != expected)):
        return _unnumbered_start(gap[: statements[-1]], is_first=False)
    return numbered[0]


def _unnumbered_start(gap: list[Line], is_first: bool) -> int:
    """Where the question that ends these lines begins: at its paragraph, less any title."""
    start = len(gap)
    while start and gap[start - 1].kind in NOT_WORDING:
        start -= 1
    if not start or (gap[start - 1].kind is Kind.ANSWER and len(gap[start - 1].text) <= 1):
        # With nothing else, what looked like an aside is the question.
        return len(gap) - any(line.kind is Kind.ASIDE for line in gap[-1:])
    start -= 1
    while start and _goes_on(gap[start - 1], gap[start], is_first):
        start -= 1
    while gap[start].kind in NOT_WORDING:
        start += 1
    return _with_its_case(gap, start)


def _with_its_case(gap: list[Line], start: int) -> int:
    """Go back over the sentences that set a question up, if they are formatted as it is."""
    marks = gap[start].marks
    for at in reversed(range(start if marks else 0)):
        line = gap[at]
        if line.kind in (Kind.PICTURE, Kind.ASIDE):
            continue
        is_sentence = line.kind is Kind.TEXT and line.text.endswith(".") and not line.is_heading
        if not is_sentence or line.marks != marks or titles.is_instruction(line):
            break
        start = at
    return start


def _goes_on(above: Line, line: Line, is_first: bool) -> bool:
    """Whether a line continues the question that the one above it is part of."""
    if above.kind in (Kind.ANSWER, Kind.NOTE, Kind.ASIDE, Kind.TOPIC, Kind.LEVEL):
        return False
    if line.is_heading or (line.kind is Kind.NUMBERED and line.asks):
        return False
    if above.is_heading:
        return not titles.is_title(above)
    if _is_code(above) or _is_code(line) or line.kind in (Kind.PICTURE, Kind.BULLETED):
        return True
    if line.block.after_blank:
        return False
    if line.text[:1].islower() or above.asks:
        return True
    if titles.is_instruction(above) or titles.is_surely_a_title(above):
        return False
    return not (is_first and titles.begins_a_question(line) and titles.is_title(above))


def _is_code(line: Line) -> bool:
    return line.block.style == "code" or is_code(line.block.text)
