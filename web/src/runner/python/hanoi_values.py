"""A program's values as a recording has them, and the variables that hold its data."""

from __future__ import annotations

import types
from collections import deque
from collections.abc import Callable, Mapping
from enum import Enum
from json.encoder import encode_basestring_ascii as quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_VARIABLES = 32
# A longer list is no longer watched: it is more than the moves of the tallest tower.
LONGEST_LIST = 5000
MOST_FIELDS = 24


class Extent:
    """How much of a value is recorded."""

    def __init__(self, *, items: int, characters: int, depth: int, containers: int) -> None:
        self.items = items
        self.characters = characters
        self.depth = depth
        self.containers = containers


ARGUMENT = Extent(items=12, characters=200, depth=3, containers=40)
# Deep enough for the tallest tower as a chain of nodes.
STATE = Extent(items=16, characters=200, depth=18, containers=120)
WHOLE = Extent(items=LONGEST_LIST, characters=400_000, depth=4, containers=4 * LONGEST_LIST)

MORE = '["word","\\u2026"]'
SEQUENCES = (list, deque, set, frozenset)
# Nothing in these changes, or could be a peg.
PLAIN = {int, str, float, bool, type(None), range, types.FunctionType, types.ModuleType}


class Encoder:
    """Encodes one value, and notes the containers in it. None of the program's own code is run."""

    def __init__(self, extent: Extent, own_modules: set[str]) -> None:
        self._extent = extent
        self._own_modules = own_modules
        self._open: list[int] = []
        self.containers: list[Any] = []
        self.identities: set[int] = set()
        self.is_cut = False
        # Whether it has parts that can change without any of `containers` changing.
        self.has_slots = False

    def encode(self, value: Any) -> str:
        kind = type(value)
        if kind is str:
            return quote(value[: self._extent.characters])
        if kind is int:
            return str(value) if abs(value) < 2**53 else MORE
        if value is None or kind is bool or kind is float:
            return f'["word","{value}"]'
        if kind is not list and kind is not tuple and isinstance(value, Enum):
            return f'["word",{quote(str(value.name))}]'
        is_full = len(self.identities) >= self._extent.containers
        if is_full or len(self._open) == self._extent.depth or id(value) in self._open:
            return MORE if isinstance(value, (tuple, *SEQUENCES)) else object_text(value, "")
        self._open.append(id(value))
        self.identities.add(id(value))
        text = self._encode_parts(value)
        self._open.pop()
        return text

    def _encode_parts(self, value: Any) -> str:
        fields = self._fields_of(value)
        if fields is not None:
            pairs = list(fields.items())[:MOST_FIELDS]
            parts = [self._joined(pair) for pair in pairs if not str(pair[0]).startswith("__")]
            return object_text(value, "".join(parts))
        if isinstance(value, tuple):
            return f'["tuple"{self._joined(value[: self._extent.items])}]'
        if not isinstance(value, SEQUENCES):
            return f'["word",{quote(f"<{type(value).__name__}>")}]'
        self.containers.append(value)
        self.is_cut |= len(value) > self._extent.items
        items = (value if type(value) is list else list(value))[: self._extent.items]
        return f'["list",{id(value)},{len(value)}{self._joined(items)}]'

    def _joined(self, items: Any) -> str:
        return "".join(["," + self.encode(item) for item in items])

    def _fields_of(self, value: Any) -> Mapping[Any, Any] | None:
        kind = type(value)
        if kind is list or kind is tuple:
            return None
        if isinstance(value, tuple) and hasattr(kind, "_fields"):
            return dict(zip(kind._fields, value))
        if isinstance(value, (tuple, type, BaseException, *SEQUENCES)):
            return None
        if not isinstance(value, dict):
            if kind.__module__ not in self._own_modules or kind in PLAIN:
                return None
            try:
                value = object.__getattribute__(value, "__dict__")
            except AttributeError:
                self.has_slots = True
                return {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
        self.containers.append(value)
        return dict(value)


def object_text(value: Any, parts: str) -> str:
    name = "" if isinstance(value, dict) else type(value).__name__
    return f'["object",{id(value)},{quote(name)}{parts}]'


def copy_of(container: Any) -> Any:
    for kind in (dict, deque, list):
        if isinstance(container, kind):
            return kind(container)
    return set(container)


class Snapshot:
    """A value's text. Seeing whether that still holds is far quicker than making it again."""

    def __init__(self, value: Any, extent: Extent, own_modules: set[str]) -> None:
        encoder = Encoder(extent, own_modules)
        self.value = value
        self.text = encoder.encode(value)
        self.identities = encoder.identities
        self.is_cut = encoder.is_cut
        self._has_slots = encoder.has_slots
        self._containers = [each for each in encoder.containers if len(each) <= LONGEST_LIST]
        self._copies = [copy_of(each) for each in self._containers]

    def has_changed(self) -> bool:
        try:
            return self._has_slots or self._containers != self._copies
        except Exception:  # An item's own `==` failed.
            return True


class Arguments:
    """Encodes arguments, of which the same few lists and objects are handed to call after call."""

    def __init__(self, own_modules: set[str]) -> None:
        self._own_modules = own_modules
        self._plain = Encoder(ARGUMENT, own_modules)
        self._latest: dict[int, Snapshot] = {}

    def encode(self, value: Any) -> str:
        if type(value) is int or type(value) is str:
            return self._plain.encode(value)
        snapshot = self._latest.get(id(value))
        if snapshot is None or snapshot.has_changed():
            if len(self._latest) == MOST_VARIABLES:
                self._latest.clear()
            snapshot = self._latest[id(value)] = Snapshot(value, ARGUMENT, self._own_modules)
        return snapshot.text


class Variable:
    def __init__(self, number: int, name: str) -> None:
        self.number = number
        self.name = quote(name)
        self.snapshot = Snapshot(None, STATE, set())
        # An outer call may still hold one of these, and is not to bring it back.
        self.earlier: dict[int, object] = {}


class Watcher:
    """Records what variables hold, as it changes. One that only repeats another is left out."""

    def __init__(self, record: Callable[[str], None], own_modules: set[str]) -> None:
        self._record = record
        self._own_modules = own_modules
        self._numbers: dict[tuple[object, str], int] = {}
        self.variables: dict[tuple[object, str], Variable] = {}
        self._watched: set[int] = set()

    def offer(self, scope: object, names: Mapping[str, Any]) -> None:
        for name, value in names.items():
            kind = type(value)
            if kind in PLAIN or id(value) in self._watched or name.startswith(("__", ".")):
                continue
            if isinstance(value, type):
                if value.__module__ in self._own_modules and not issubclass(value, Enum):
                    self.offer(
                        value, {key: held for key, held in vars(value).items() if key[0] != "_"}
                    )
            elif self._could_hold_pegs(value):
                self._watch((scope, name), value)

    def _could_hold_pegs(self, value: Any) -> bool:
        if isinstance(value, tuple):
            return any(type(item) not in PLAIN for item in value[: STATE.items])
        if isinstance(value, (dict, *SEQUENCES)):
            return len(value) <= LONGEST_LIST
        return type(value).__module__ in self._own_modules and not isinstance(value, Enum)

    def _watch(self, key: tuple[object, str], value: Any) -> None:
        variable = self.variables.get(key)
        if variable is None:
            if len(self.variables) == MOST_VARIABLES:
                return
            number = self._numbers.setdefault(key, len(self._numbers))
            variable = self.variables[key] = Variable(number, key[1])
        if id(value) not in variable.earlier:
            variable.earlier[id(value)] = value
            self._record_state(variable, value)

    def _record_state(self, variable: Variable, value: Any) -> None:
        before = variable.snapshot.text
        now = variable.snapshot = Snapshot(value, STATE, self._own_modules)
        self._find_watched()
        if now.text != before:
            self._record(f'["state",{variable.number},{variable.name},{now.text}]\n')

    def _find_watched(self) -> None:
        self._watched = set().union(*[each.snapshot.identities for each in self.variables.values()])

    def record_changes(self) -> None:
        for variable in self.variables.values():
            if variable.snapshot.has_changed():
                self._record_state(variable, variable.snapshot.value)

    def release(self, scope: object = None) -> None:
        """Stops watching a function's variables, or all. A long list is then recorded whole."""
        for key in [key for key in self.variables if scope in (None, key[0])]:
            variable = self.variables.pop(key)
            if variable.snapshot.is_cut:
                text = Encoder(WHOLE, self._own_modules).encode(variable.snapshot.value)
                self._record(f'["state",{variable.number},{variable.name},{text}]\n')
            self._find_watched()
