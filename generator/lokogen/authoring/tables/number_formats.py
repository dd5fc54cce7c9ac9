"""A number as a spreadsheet shows it, by its cell's format."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from lokogen.authoring.tables.grid import NumberCell
from lokogen.languages.language import Language

# Each country shows these two built-in formats in its own order. This one nobody misreads.
SHORT_DATES = {14: "yyyy-mm-dd", 22: "yyyy-mm-dd h:mm"}
_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+'
    r'|(?:[#0?]+(?: |\\ |" "))?[?#0]+\\?/(?:[?#]+|\d+)'
    r"|[#0?.][#0?.,]*(?:e[+-]0+)?|.",
    re.IGNORECASE,
)
_TIME_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]")
# What follows one of these is only for programs that do not know the region's own format.
_REGIONAL = {"time": ("[$-f400]", "[$-x-systime]"), "date": ("[$-f800]", "[$-x-sysdate]")}
_DAY_ZERO = datetime(1899, 12, 30)
_LAST_DAY = 2_958_465
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def shown(number: NumberCell, language: Language) -> str:
    value, pattern = number
    for kind, marks in _REGIONAL.items():
        if pattern.lower().startswith(marks):
            pattern = language.find(f"starter.tables.{kind}_format")
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(pattern[:255]):
        sections.append([]) if token == ";" else sections[-1].append(token)
    index = 1 if value < 0 and len(sections) > 1 else 2 if not value and len(sections) > 2 else 0
    tokens = sections[index]
    is_time = any(_TIME_PART.fullmatch(token.lower()) for token in tokens)
    if not math.isfinite(value) or (is_time and not 0 <= value <= _LAST_DAY):
        return f"{value:g}"
    if is_time:
        return "".join(_time_part(value, tokens, at, language) for at in range(len(tokens))).strip()
    size = abs(value) * (100 if "%" in tokens else 1)
    text = "".join(_number_part(size, token, language) for token in _joined(tokens)).strip()
    return f"-{text}" if value < 0 and not index else text


def _joined(tokens: list[str]) -> list[str]:
    """A format that spreads the digits about, as a telephone number's does, shows them once."""
    places = [at for at, token in enumerate(tokens) if token[0] in "#0?"]
    return tokens if len(places) < 2 else [*tokens[: places[0]], "@", *tokens[places[-1] + 1 :]]


def _literal(token: str) -> str:
    match token[0]:
        case '"' | "\\":
            return token[1:].removesuffix('"')
        case "_" | "*":  # padding
            return ""
        case "[":  # a currency and its locale, a colour or a condition
            return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return token


def _number_part(size: float, token: str, language: Language) -> str:
    mark = language.find("decimal_mark")
    if token.lower() in ("general", "@"):
        return f"{size:.0f}" if size.is_integer() else f"{size:.10g}".replace(".", mark)
    if token[0] not in "#0?." or token == ".":
        return _literal(token)
    if "/" in token:
        return _fraction(size, token)
    digits, _, exponent = token.lower().partition("e")
    before, _, after = digits.partition(".")
    if exponent:
        return f"{size:.{len(after)}E}".replace(".", mark)
    step = Decimal(1).scaleb(-len(after.rstrip(",")))
    rounded = Decimal(f"{size:.15g}").quantize(step, ROUND_HALF_UP, Context(prec=600))
    whole, _, part = format(rounded, ",f" if "," in before else "f").partition(".")
    whole = whole.zfill(before.count("0")).replace(",", language.find("terms.thousands_mark"))
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return whole + mark + part if part else whole


def _fraction(size: float, token: str) -> str:
    below = token.partition("/")[2][:9]
    whole = int(size) if " " in token else 0
    if below.isdecimal() and int(below):
        top, bottom = round((size - whole) * int(below)), int(below)
    else:
        near = Fraction(size - whole).limit_denominator(10 ** len(below) - 1)
        top, bottom = near.as_integer_ratio()
    if " " in token and top in (0, bottom):
        return str(whole + bool(top))
    return f"{whole or ''} {top}/{bottom}".strip()


def _time_part(days: float, tokens: list[str], at: int, language: Language) -> str:
    token, seconds = tokens[at].lower(), round(days * 86400)
    moment = _DAY_ZERO + timedelta(seconds=seconds)
    if token == "am/pm":
        return "AM" if moment.hour < 12 else "PM"
    if not (match := _TIME_PART.fullmatch(token)):
        return _literal(tokens[at])
    if match[1]:
        return str(seconds // _SECONDS[match[1][0]])
    before, after = (
        "".join(part.lower().strip("[")[0] for part in side if _TIME_PART.fullmatch(part.lower()))
        for side in (tokens[:at], tokens[at + 1 :])
    )
    if token[0] == "y":
        return str(moment.year)[-2 if len(token) < 3 else 0 :]
    if token[0] in "md" and len(token) > 2:
        kind = "weekdays" if token[0] == "d" else "dated_months" if "d" in before else "months"
        name = language.find(f"starter.tables.{kind}")[
            moment.weekday() if token[0] == "d" else moment.month - 1
        ]
        return str(name[: {3: 3, 5: 1}.get(len(token))])
    is_minute = before.endswith("h") or after.startswith("s")
    by_twelve = "am/pm" in map(str.lower, tokens)
    value = {
        "m": moment.minute if is_minute else moment.month,
        "d": moment.day,
        "h": (moment.hour % 12 or 12) if by_twelve else moment.hour,
        "s": moment.second,
    }[token[0]]
    return str(value).zfill(min(2, len(token)))
