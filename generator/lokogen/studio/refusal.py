"""A change that makes sense, and is not made."""


class Refusal(Exception):
    """`reason` names the page's sentence for it, under `refused.`, and `values` fill its gaps."""

    def __init__(self, reason: str, **values: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values
