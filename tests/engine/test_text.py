import pytest

from sobremesa.engine.text import tidy


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  two\n\twords ", "two words"),
        ("Jose\u200b\u0301", "José"),
        ("a\u202eb\x00\ud800", "ab"),
        ("\u200d \u3164\u2800", ""),
        ("👩\u200d🚀 <b>", "👩\u200d🚀 <b>"),
    ],
)
def test_typed_text_is_one_line_with_nothing_invisible(typed, kept):
    assert tidy(typed) == kept
