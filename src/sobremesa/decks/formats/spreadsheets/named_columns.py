"""Tell which column of a table is which: by its header, or by its values if that says nothing."""

import re
from collections import defaultdict

from sobremesa.decks.formats.answer_key import warn_of_guessed_key
from sobremesa.decks.formats.headers import (
    KEY_ROLES,
    OPTION_ROLES,
    TEXT_ROLES,
    Header,
    Role,
    header,
)
from sobremesa.decks.formats.option_lists import split_options, structured_options
from sobremesa.decks.formats.question_numbers import is_numbering
from sobremesa.decks.formats.records import without_idle_terms
from sobremesa.decks.formats.sampling import MAX_GUESSED_FIELDS, MIN_FIT
from sobremesa.decks.formats.source import Source
from sobremesa.decks.formats.spreadsheets.column_contents import details_among_options, most
from sobremesa.decks.formats.spreadsheets.column_sample import sample_rows, share_answered
from sobremesa.decks.formats.spreadsheets.grid import Row
from sobremesa.decks.formats.true_false import is_yes_or_no, says_yes
from sobremesa.decks.model import UNKNOWN_LANGUAGE
from sobremesa.decks.text_cleanup import fold
from sobremesa.structs import replace

_FILE_NAME = re.compile(r"\.(?:jpe?g|png|gif|webp|avif|heic)$", re.IGNORECASE)
_ONE_OF_A_SERIES = re.compile(r"(.+?)(?:\d+|[\W_][a-j])")


def named_columns(source: Source, names: list[str], rows: list[Row]) -> dict[int, Header]:
    """What each column is, by index."""
    columns = _ColumnRoles(names, sample_rows(rows, len(names)))
    columns.settle_text()
    columns.set_details_apart()
    columns.settle_options()
    if not columns.having(*OPTION_ROLES):
        columns.guess_options(source)
    columns.settle_flags()
    is_keyless = not columns.having(*KEY_ROLES, Role.FLAG, Role.SITUATION)
    if is_keyless and source.choices.kind != "situations":
        columns.guess_key(source)
        columns.settle_lone_answers()
    return columns.headers


class _ColumnRoles:
    """The role of each column, first as its header says and then as its values correct that."""

    def __init__(self, names: list[str], sample: list[list[str]]) -> None:
        self.headers = dict(enumerate(without_idle_terms([header(name) for name in names])))
        self._names = names
        self._sample = sample
        self._details: list[int] = []

    def having(self, *roles: Role) -> list[int]:
        return [index for index, found in self.headers.items() if found.role in roles]

    def settle_text(self) -> None:
        """Ignore text columns that only number the rows. If none is named, take the longest."""
        texts = self.having(*TEXT_ROLES)
        plain = [index for index in texts if self.headers[index].language == UNKNOWN_LANGUAGE]
        if worded := self._holding_words(plain):
            # Beside an "Enunciado", a "Questão" is the row's number.
            self._set_role([index for index in plain if index not in worded], Role.IGNORED)
        if texts:
            return
        unknown, figures = (self.having(role) for role in (Role.UNKNOWN, Role.PICTURE))
        figures = [
            index for index in figures if not any(map(_FILE_NAME.search, self._values(index)))
        ]
        # With no other text, a column headed "Figura" holds the questions, and not their pictures.
        if unknown := self._holding_words(unknown) or self._holding_words(figures):
            longest = max(unknown, key=lambda index: sum(map(len, self._values(index))))
            self._set_role([longest], Role.QUESTION)

    def set_details_apart(self) -> None:
        """Keep nameless columns of topics, levels or pictures from being taken for options."""
        nameless = [index for index in self.having(Role.UNKNOWN) if not self._names[index]]
        peers = sorted(i for i in (*self.having(*OPTION_ROLES), *nameless) if any(self._values(i)))
        if not set(nameless).isdisjoint(peers):
            named = self.having(*OPTION_ROLES)
            self._details = [
                *details_among_options(self._sample, peers[:MAX_GUESSED_FIELDS], named)
            ]

    def settle_lone_answers(self) -> None:
        """Take a column headed "Answers" for the right ones, if it lists no options."""
        lists = self.having(*OPTION_ROLES)
        if len(lists) == 1 and self.having(Role.OPTIONS) and not self.having(*KEY_ROLES):
            cells = filter(None, self._values(lists[0]))
            if most(len(split_options(cell)) == 1 for cell in cells):
                self._set_role(lists, Role.ANSWER)

    def settle_options(self) -> None:
        """Decide which columns hold options, where their headers could mean something else."""
        named, bare = self.having(Role.OPTION, Role.WRONG), self.having(Role.BARE_OPTION)
        if len(bare) > len(named) > 0 and share_answered(self._sample, bare, named[0]) > MIN_FIT:
            self._set_role(named, Role.RIGHT)  # Moodle's CSV: A, B, C, D, Answer 1, Answer 2.
        elif named:
            self._set_role(bare, Role.UNKNOWN)
        if len(self.having(Role.ANSWER)) > 1 and not self.having(*OPTION_ROLES):
            self._set_role(self.having(Role.ANSWER), Role.OPTION)
        for index in self.having(Role.OPTIONS, Role.WRONG):
            # An earlier one of the same run may have made it an option by now.
            if self.headers[index].role is not Role.OPTION and not self.headers[index].place:
                self._extend_merged_header(index)
        options = self.having(Role.OPTION)
        follows_key = options and options[0] - 1 in self.having(*KEY_ROLES)
        if follows_key and min(self.headers[index].place for index in options) == 2:
            self._set_role(options, Role.WRONG)  # The answer stands where the first would.

    def guess_options(self, source: Source) -> None:
        """Take for options a series such as Pick 1 and Pick 2, or the columns before the answer."""
        unknown = [index for index in self.having(Role.UNKNOWN) if any(self._values(index))]
        unknown = [index for index in unknown if index not in self._details]
        series = defaultdict(list)
        for index in unknown:
            if found := _ONE_OF_A_SERIES.fullmatch(fold(self._names[index][:80])):
                series[found[1]].append(index)
        options: list[int] = max(series.values(), key=len, default=[])
        keys = self.having(*KEY_ROLES)
        if keys and len(options) < 2:
            text = min(self.having(*TEXT_ROLES), default=0)
            options = [index for index in unknown if text < index < keys[0]]
        fits = (
            share_answered(self._sample, options, keys[0]) > MIN_FIT if keys else len(options) > 1
        )
        if not fits:
            return
        self._set_role(options, Role.OPTION if len(options) > 1 else Role.OPTIONS)
        numbers = ", ".join(str(index + 1) for index in options[:MAX_GUESSED_FIELDS])
        source.warn("option_columns_guessed", f"Columns {numbers} were taken for the options.")

    def settle_flags(self) -> None:
        """Find the columns that mark the right option: one for each, with one yes in a row."""
        flags = [
            index
            for index in self.having(*KEY_ROLES, Role.UNKNOWN)
            if self._names[index] and all(map(is_yes_or_no, self._values(index)))
        ]
        ones = sum(sum(says_yes(cells[index]) for index in flags) == 1 for cells in self._sample)
        options = self.having(Role.OPTION, Role.BARE_OPTION)
        if len(flags) == len(options) > 1 and ones > MIN_FIT * len(self._sample):
            self._set_role(flags, Role.FLAG)

    def guess_key(self, source: Source) -> None:
        """Take for the answer the first unknown column whose values name options."""
        options = self.having(*OPTION_ROLES)
        for index in self.having(Role.UNKNOWN)[:MAX_GUESSED_FIELDS]:
            if share_answered(self._sample, options, index) > MIN_FIT:
                self._set_role([index], Role.RIGHT)
                warn_of_guessed_key(source, self._names[index])
                return

    def _extend_merged_header(self, first: int) -> None:
        """Make options of all the columns that one header is merged over, or repeated above."""
        if most(structured_options(cell) or "|" in cell for cell in self._values(first)):
            return
        run = [first]
        while self._names[run[-1] + 1 : run[-1] + 2] in ([""], [self._names[first]]):
            run.append(run[-1] + 1)
        run = [index for index in run if index not in self._details]
        if any(any(self._values(index)) for index in run[1:]):
            self._set_role(
                run, Role.WRONG if self.headers[first].role is Role.WRONG else Role.OPTION
            )

    def _set_role(self, indexes: list[int], role: Role) -> None:
        self.headers.update({index: replace(self.headers[index], role=role) for index in indexes})

    def _values(self, index: int) -> list[str]:
        return [cells[index] for cells in self._sample]

    def _holding_words(self, indexes: list[int]) -> list[int]:
        return [i for i in indexes if not all(map(is_numbering, self._values(i)))]
