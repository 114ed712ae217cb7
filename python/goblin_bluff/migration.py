"""The one way in which a stored format moves from each earlier version to the present one."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")

Document = dict[str, Any]
"""A stored JSON or YAML file, parsed and not yet checked."""


class VersionError(ValueError):
    """A stored version is not one that a release has written. The message is the cause."""


class NewerVersionError(VersionError):
    """It was stored by a later release, so it is not damaged and must be left alone."""


class Format(Generic[T]):
    """A stored format and its history: the first step turns version 1 into 2, and so on.

    ``T`` is what the steps work on, such as a ``Document`` or an open database. To change a
    format, add a step; its version follows.
    """

    def __init__(self, *steps: Callable[[T], T]) -> None:
        self._steps = steps
        self.version = len(steps) + 1

    def check(self, found: object) -> int:
        """``found`` as a version that can be read, or a ``VersionError``."""
        if type(found) is not int or found < 1:
            raise VersionError("version: must be a whole number, 1 or more")
        if found > self.version:
            raise NewerVersionError("it is from a newer version of the game")
        return found

    def upgrade(self, stored: T, found: object) -> T:
        """``stored``, which is of version ``found``, as the present version has it."""
        for step in self._steps[self.check(found) - 1 :]:
            stored = step(stored)
        return stored


def only_additions(stored: T) -> T:
    """The step to a version that only adds keys with defaults.

    Such a version is still worth a number, since an older game then leaves the file alone instead
    of taking the keys that it does not know for damage.
    """
    return stored
