"""A number that depends on dice whose faces nobody has looked at yet."""

import math
import operator
from collections.abc import Callable
from numbers import Number
from typing import Any

Operation = Callable[..., Any]


def _pending(operation: Operation, *, swapped: bool = False) -> Operation:
    """Make an arithmetic method. It gives another `Unknown`, and looks at no face."""

    def method(self: "Unknown", *others: Any) -> Any:
        if not all(isinstance(other, int | Unknown | Number) for other in others):
            self.value()  # It repeats a string or a list.
        return self.derive(operation, (*others, self) if swapped else (self, *others))

    return method


def _asking(operation: Operation) -> Operation:
    """Make a method whose result the rules act on, and which so must give a plain value."""

    def method(self: "Unknown", *others: Any) -> Any:
        result = self.derive(operation, (self, *others))
        return result.value() if isinstance(result, Unknown) else result

    return method


class Unknown:
    """Stands in for an int. It is a die, or an operation on other numbers.

    The rules can add it up freely. When they ask something of it, such as `total >= 15`, `ask`
    gives one of the possible answers, and a later play gets the other. All the faces with the
    same answer thus share one play.
    """

    __slots__ = ("ask", "known", "operands", "operation")

    def __init__(
        self, ask: Callable[["Unknown"], Any], operation: Operation | None, operands: Any
    ) -> None:
        self.ask = ask
        self.operation = operation
        self.operands = operands
        """For a die, which has no operation, its place in the play and its faces."""
        self.known: Any = None

    def value(self) -> Any:
        """Settle on one of its possible values. Later plays get the others."""
        if self.known is None:
            self.known = self.ask(self)
        return self.known

    def derive(self, operation: Operation, operands: tuple[Any, ...]) -> Any:
        """The result of an operation: a plain value if all its operands are known by now."""
        operands = tuple(
            [
                each.known if type(each) is Unknown and each.known is not None else each
                for each in operands
            ]
        )
        if Unknown in map(type, operands):
            return Unknown(self.ask, operation, operands)
        return operation(*operands)

    __add__, __radd__ = _pending(operator.add), _pending(operator.add, swapped=True)
    __sub__, __rsub__ = _pending(operator.sub), _pending(operator.sub, swapped=True)
    __mul__, __rmul__ = _pending(operator.mul), _pending(operator.mul, swapped=True)
    __mod__, __rmod__ = _pending(operator.mod), _pending(operator.mod, swapped=True)
    __pow__, __rpow__ = _pending(operator.pow), _pending(operator.pow, swapped=True)
    __truediv__ = _pending(operator.truediv)
    __rtruediv__ = _pending(operator.truediv, swapped=True)
    __floordiv__ = _pending(operator.floordiv)
    __rfloordiv__ = _pending(operator.floordiv, swapped=True)
    __neg__, __pos__, __abs__ = _pending(operator.neg), _pending(operator.pos), _pending(abs)
    __floor__, __ceil__, __round__ = _pending(math.floor), _pending(math.ceil), _pending(round)

    __eq__, __ne__ = _asking(operator.eq), _asking(operator.ne)
    __lt__, __le__ = _asking(operator.lt), _asking(operator.le)
    __gt__, __ge__ = _asking(operator.gt), _asking(operator.ge)
    __bool__, __int__, __float__ = _asking(bool), _asking(int), _asking(float)
    __divmod__ = _asking(divmod)

    def __index__(self) -> int:
        return operator.index(self.value())

    def __hash__(self) -> int:
        return hash(self.value())

    def __str__(self) -> str:
        return str(self.value())

    def __format__(self, spec: str) -> str:
        return format(self.value(), spec)
