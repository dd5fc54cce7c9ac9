"""Text and paths are taken as they were typed.

typer converts every value with pydantic, even one that was not given, and importing that takes a
fifth of a build's time. Numbers, and whatever may be wrong, are still left to typer.
"""

import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from typer.core import TyperCommand, TyperGroup


class PlainCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _take_over(self.get_params(ctx))
        return super().parse_args(ctx, args)


class PlainGroup(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _take_over(self.get_params(ctx))
        return super().parse_args(ctx, args)


def _take_over(parameters: list[Any]) -> None:
    for parameter in parameters:
        parameter.get_runtime_param = partial(_Converter, parameter)


@dataclass
class _Converter:
    parameter: Any

    def coerce(self, value: Any, **context: Any) -> Any:
        wanted = self.parameter.type_descriptor.annotation
        if value is None:
            return () if wanted == list[str] else None
        if wanted is str:
            return value
        if wanted == list[str]:
            return list(value)
        if wanted is Path and (os.access(value, os.R_OK) or not os.path.lexists(value)):
            return Path(value)
        return type(self.parameter).get_runtime_param(self.parameter).coerce(value, **context)
