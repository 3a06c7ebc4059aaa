"""How a long operation tells how far it is."""

from collections.abc import Callable
from contextlib import AbstractContextManager

# Takes the number of rows, and gives what to call with each number of rows done.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]
# Takes what to call the work, for an operation of several parts.
Stages = Callable[[str], Progress]
