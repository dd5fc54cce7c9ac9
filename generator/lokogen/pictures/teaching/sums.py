"""Arithmetic as it is typed, and as a schoolbook prints it."""

import re
from decimal import Decimal
from fractions import Fraction

from lokogen.languages.language import Language

_SIGNS = r"-+*/:=<>×÷−–·≤≥≠"
# Numbers and signs, with a single letter or a blank for what is to be found.
_SUM = re.compile(
    rf"(?:[\d\s.,()%?_□{_SIGNS.replace('-', '')}-]|(?<![^\W\d])[a-zA-Zх](?![^\W\d]))+"
)
_OPERAND = r"[\d)?_□]"
_DATES = re.compile(r"\d+([-/])\d+\1\d{4}|\d{4}-\d+-\d+|(?:1\d|20)\d\d[-–](?:1\d|20)\d\d")
_TIME = re.compile(r"(?:[01]?\d|2[0-4]):[0-5]\d")
FRACTION = re.compile(r"(?<![\d/.,])([\d?]{1,3})/([\d?]{1,3})(?![\d/]|[.,]\d)")


def is_sum(text: str) -> bool:
    return bool(_SUM.fullmatch(text) and re.search(r"\d", text))


def with_true_signs(text: str) -> str:
    """A word keeps its hyphen, and `6 : 2` its colon, which many schools write."""
    if not is_sum(text) or _DATES.fullmatch(text):
        return text
    text = re.sub(rf"(?<={_OPERAND})( *)[xXх](?= *[\d(?_□])", r"\1×", text)
    for typed, true in (
        ("<=", "≤"),
        (">=", "≥"),
        (" / ", " ÷ "),
        ("*", "×"),
        ("-", "−"),
        ("–", "−"),
    ):
        text = text.replace(typed, true)
    return text


def amount_of(text: str, code: str) -> Fraction | None:
    """What a number or a sum comes to, as that language writes them. None unless it is sure."""
    language, typed = Language(code), text.strip()
    is_plainly_a_sum = bool(re.search(r"\s|=", typed))
    asked = re.sub(r"\s*=[\s?_□]*$", "", with_true_signs(typed))
    if ":" in asked and " : " not in asked:
        could_be_a_time = _TIME.fullmatch(asked) and not is_plainly_a_sum
        if could_be_a_time or language.find("division_sign") != ":":
            return None
    number = rf"(?:0|[1-9]\d{{0,5}})(?:{re.escape(language.find('decimal_mark'))}\d{{1,3}})?"
    if not re.fullmatch(rf"{number}(?:\s*[+−×·÷:]\s*{number})*", asked):
        return None
    try:
        amount = _worked_out(re.sub(r"\s", "", asked).replace(",", "."))
    except ZeroDivisionError:
        return None
    # `5-7` may be an age or a span of pages.
    return amount if amount >= 0 or is_plainly_a_sum else None


def answer_to(text: str, code: str) -> str:
    """The answer to a sum, as that language writes it. Empty unless it is sure."""
    amount = amount_of(text, code)
    if amount is None or not re.search(r"\d\s*[^\d\s.,=]\s*\d", text):
        return ""
    # A child who has met no decimals would give 7 ÷ 2 a remainder.
    has_decimals = bool(re.search(r"\d[.,]\d", text))
    if amount.denominator > 1 and (not has_decimals or 10**6 % amount.denominator):
        return ""
    digits = format(Decimal(amount.numerator) / amount.denominator, "f")
    return digits.replace(".", Language(code).find("decimal_mark")).replace("-", "−")


def _worked_out(asked: str) -> Fraction:
    """Multiplying and dividing come before adding and taking away."""
    total = Fraction()
    for sign, term in re.findall(r"([+−]?)([^+−]+)", asked):
        product = Fraction(-1 if sign == "−" else 1)
        for operator, number in re.findall(r"([×·÷:]?)([\d.]+)", term):
            product *= 1 / Fraction(number) if operator in ("÷", ":") else Fraction(number)
        total += product
    return total
