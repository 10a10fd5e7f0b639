"""The options for reading a log."""

from collections.abc import Mapping

from msgspec import Struct

from ledger.core.errors import Refusal
from ledger.core.text import listing

DATE_ORDERS = ("dmy", "mdy", "ymd")
ROUNDINGS = ("down", "up", "nearest")


class Layout(Struct, frozen=True, kw_only=True):
    """How to read a log, where the file itself does not say."""

    columns: Mapping[str, str] = {}
    """Headings by what they hold, such as {'amount': 'Gained'}. An empty one is left unread."""
    skip: tuple[str, ...] = ()
    """The headings of columns to leave unread."""
    character: str | None = None
    """Whose log it is, if no column says."""
    sheet: str | None = None
    date_order: str | None = None
    decimal: str | None = None
    rounding: str | None = None
    separator: str | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        for flag, given, choices in (
            ("--date-order", self.date_order, DATE_ORDERS),
            ("--round", self.rounding, ROUNDINGS),
        ):
            if given not in (None, *choices):
                raise Refusal(f"{flag} is {listing(choices, 'or')}, not '{given}'.")
