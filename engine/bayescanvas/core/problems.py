"""Errors and notes, kept as messages with arguments so that the window can translate them."""

from dataclasses import dataclass

from bayescanvas.core.language import Message


@dataclass(frozen=True)
class Note:
    """Something the user should know about a result. `try_method` names a method that avoids it."""

    message: Message
    try_method: str | None = None

    def __str__(self) -> str:
        return str(self.message)


class Problem(ValueError):
    """Bad input, in one sentence that names the cause. It takes what `msg` takes, or a finished message."""

    def __init__(self, cause: str | Message, /, try_method: str | None = None, **arguments: object) -> None:
        message = Message(cause, tuple(arguments.items())) if isinstance(cause, str) else cause
        super().__init__(message)
        self.note = Note(message, try_method)

    def __str__(self) -> str:
        return str(self.note)

    def __reduce__(self) -> tuple[object, ...]:
        # The default would pass `args` to the constructor, and subclasses take other arguments.
        return ValueError.__new__, (type(self), *self.args), self.__dict__
