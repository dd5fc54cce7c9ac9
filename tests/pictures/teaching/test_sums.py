"""An answer is given only where it is sure."""

import pytest

from lokogen.pictures.teaching.sums import amount_of, answer_to, with_true_signs


@pytest.mark.parametrize(
    ("text", "code", "answer"),
    [
        ("2+3", "en", "5"),
        ("7-1", "en", "6"),
        ("2 + 3 x 4 = ?", "en", "14"),
        ("3 - 5", "en", "−2"),
        ("1.5 + 1", "en", "2.5"),
        ("1,5 + 1,5", "pl", "3"),
        ("3,2 - 1", "de", "2,2"),
        ("6:2", "pl", "3"),
        ("6 : 2", "en", "3"),
        ("20:10=", "de", "2"),
        ("1914-1918", "en", ""),
        ("1914–1918", "pl", ""),
        ("5-7", "en", ""),
        ("12-05", "en", ""),
        ("6:2", "en", ""),
        ("20:10", "de", ""),
        ("1,5 + 1,5", "en", ""),
        ("1.000 + 5", "de", ""),
        ("7 / 2", "en", ""),
        ("1 / 0", "en", ""),
        ("5", "en", ""),
        ("2 + ? = 5", "en", ""),
    ],
)
def test_a_sum_has_its_answer_only_where_that_is_sure(text, code, answer):
    assert answer_to(text, code) == answer


def test_a_number_and_its_sums_are_one_amount():
    assert {amount_of(text, "en") for text in ("5", "2+3", "7 - 2", "10 / 2")} == {5}


def test_a_span_of_years_keeps_its_dash():
    assert with_true_signs("1914-1918") == "1914-1918"
