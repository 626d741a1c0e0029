"""A program's values as a recording has them, and the lists among them that change."""

from __future__ import annotations

import operator
import types
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from json.encoder import encode_basestring_ascii as quote
from typing import Any

MOST_LISTS = 48
# A longer list is no longer watched: it is more than the moves of the tallest tower.
LONGEST_LIST = 5000
# A container with more items is not searched for pegs.
WIDEST_SEARCH = 12
DEEPEST = 4
# How many items and characters of a value are recorded, where it is not wanted whole.
FEW_ITEMS = 12
FEW_CHARACTERS = 200
# Room for all the moves of the tallest tower in one string.
MOST_CHARACTERS = 400_000

OPAQUE = (type, types.ModuleType, types.FunctionType, types.MethodType, BaseException)
MORE = '["word","\\u2026"]'


def fields_of(value: Any) -> list[tuple[Any, Any]] | None:
    """The named parts of a dict or an object. None of the program's own code is run."""
    if isinstance(value, dict):
        return list(dict.items(value))
    if isinstance(value, tuple):
        return list(zip(getattr(type(value), "_fields", ()), value)) or None
    kind = type(value)
    if isinstance(value, type) and value.__module__ == "__main__":
        return [(name, held) for name, held in vars(value).items() if name[0] != "_"]
    if isinstance(value, OPAQUE) or kind.__module__ not in ("__main__", "queue", "types"):
        return None
    try:
        slots = getattr(kind, "__slots__", None)
        if slots is not None:
            return [(name, object.__getattribute__(value, name)) for name in slots]
        return list(object.__getattribute__(value, "__dict__").items())
    except AttributeError:
        return None


class Values:
    def __init__(self, record: Callable[[str], None]) -> None:
        # The watched lists, and what each held when it was last recorded.
        self.lists: list[Any] = []
        self.copies: list[Any] = []
        self._record = record
        self._numbers: dict[int, int] = {}
        self._depths: list[int] = []
        # An object's number. The object is kept, so that no other gets its `id`.
        self._objects: dict[int, tuple[int, object]] = {}

    def encode(self, value: Any, whole: bool = False, depth: int = 0) -> str:
        kind = type(value)
        if kind is str:
            return quote(value[: MOST_CHARACTERS if whole else FEW_CHARACTERS])
        if kind is int:
            return str(value) if abs(value) < 2**53 else MORE
        if value is None or kind is bool or kind is float:
            return f'["word","{value}"]'
        if id(value) in self._numbers:
            return f'["list",{self._numbers[id(value)]}]'
        if isinstance(value, Enum):
            return quote(str(value.name))
        if depth == DEEPEST:
            return MORE
        fields = None if kind is tuple or kind is list else fields_of(value)
        if fields is not None:
            parts = self._items([part for field in fields for part in field], whole, depth, 2)
            if isinstance(value, dict):
                return f'["record","",0{parts}]'
            number, _ = self._objects.setdefault(id(value), (len(self._objects) + 1, value))
            return f'["record",{quote(kind.__name__)},{number}{parts}]'
        if isinstance(value, (tuple, list, deque)):
            tag = "tuple" if isinstance(value, tuple) else "items"
            return f'["{tag}"{self._items(value, whole, depth)}]'
        return f'["word",{quote(f"<{kind.__name__}>")}]'

    def _items(self, items: Any, whole: bool, depth: int, width: int = 1) -> str:
        rest = ""
        if not whole and len(items) > FEW_ITEMS * width:
            items, rest = list(items)[: FEW_ITEMS * width], f",{MORE}" * width
        return "".join(["," + self.encode(item, whole, depth + 1) for item in items]) + rest

    def search(self, names: Iterable[tuple[Any, Any]], depth: int) -> None:
        """Watches every list that these variables lead to. `depth` is their call's."""
        for name, value in names:
            if not str(name).startswith("__"):
                self._search(value, [str(name)], depth)

    def _search(self, value: Any, path: list[str], depth: int) -> None:
        if type(value) in (int, str) or isinstance(value, Enum) or len(path) > DEEPEST + 2:
            return
        if isinstance(value, (list, deque)):
            self._watch(value, path, depth)
        parts = fields_of(value) or []
        if isinstance(value, (list, deque, tuple)) and len(value) <= WIDEST_SEARCH:
            # The lists in a list that grows are moves or snapshots, not pegs.
            parts = list(enumerate(value)) if len(value) <= 4 else []
        if len(parts) > 4 * WIDEST_SEARCH:
            return
        # A peg is often a list with its name beside it.
        texts = [held for _, held in parts if type(held) is str]
        label = texts[:1] if len(parts) <= 4 else []
        for key, held in parts:
            step = key.name if isinstance(key, Enum) else key
            if type(step) in (int, str):
                self._search(held, [*path, *label, str(step)], depth)

    def _watch(self, items: Any, path: list[str], depth: int) -> None:
        number = self._numbers.get(id(items))
        is_new = number is None
        if number is None:
            if len(self.lists) == MOST_LISTS or len(items) > LONGEST_LIST:
                return
            number = self._numbers[id(items)] = len(self.lists)
            self.lists.append(items)
            self.copies.append(deque() if isinstance(items, deque) else [])
            self._depths.append(depth)
        # An outer call's name for a list says more than an inner one's.
        if is_new or depth < self._depths[number]:
            self._depths[number] = depth
            self._record(f'["list",{number},{",".join(map(quote, path))}]\n')
        if is_new and len(items) > 0:
            self._record_change(number)

    def record_changes(self) -> None:
        for number, (items, copy) in enumerate(zip(self.lists, self.copies)):
            try:
                if items == copy:
                    continue
            except Exception:
                # An item's own `==` failed, so go by identity.
                if len(items) == len(copy) and all(map(operator.is_, items, copy)):
                    continue
            self._record_change(number)

    def _record_change(self, number: int) -> None:
        items = self.lists[number]
        old, new = list(self.copies[number]), list(items)
        start = same_items(old, new)
        kept = same_items(old[start:][::-1], new[start:][::-1])
        added = self._items(new[start : len(new) - kept], True, 0)
        self._record(f'["change",{number},{start},{len(old) - start - kept}{added}]\n')
        self.copies[number] = deque(new) if isinstance(items, deque) else new
        if len(new) > LONGEST_LIST:
            self.copies[number] = items


def same_items(one: list[Any], other: list[Any]) -> int:
    """How many items two lists begin with in common."""
    return [*map(operator.is_, one, other), False].index(False)
