"""What a program has around it: streams, files, its own modules, and a clock that never waits."""

from __future__ import annotations

import builtins
import io
import itertools
import os
import sys
import time
import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Takes a prompt and whether it waits for ever, and returns the next answer, or None at the end.
Ask = Callable[[str, bool], "str | None"]
Change = tuple[object, str, object]

# Each look at the clock finds it this many seconds on, which ends a busy wait.
CLOCK_STEP = 0.1


class Output(io.BytesIO):
    """Holds what was written since the last event. No wrapper that is dropped can close it."""

    def __init__(self) -> None:
        super().__init__()
        self.whole = b""

    def close(self) -> None:
        pass

    def take(self) -> str:
        written = self.getvalue()
        self.whole += written
        self.seek(0)
        self.truncate()
        return written.decode("utf-8", "replace")


class Answers(io.RawIOBase):
    """Gives a line at a time, so that each is asked for on the line that reads it."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        answer = self._ask("", False)
        line = b"" if answer is None else f"{answer}\n".encode()
        buffer[: len(line)] = line
        return len(line)


class OwnModules:
    """Lets a program import its other files."""

    def __init__(self, codes: dict[str, types.CodeType], builtin_names: dict[str, Any]) -> None:
        self._codes = {module_name(path): code for path, code in codes.items()}
        self._builtins = builtin_names

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_package = any(other.startswith(f"{name}.") for other in self._codes)
        if name not in self._codes and not is_package:
            return None
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        if module.__name__ in self._codes:
            exec(self._codes[module.__name__], vars(module))


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def ignore(*_: Any, **__: Any) -> int:
    return 0


def clock_changes() -> list[Change]:
    ticks = itertools.count(1)
    changes: list[Change] = [(time, "sleep", ignore)]
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        changes.append((time, name, lambda: next(ticks) * CLOCK_STEP))
        changes.append((time, f"{name}_ns", lambda: int(next(ticks) * CLOCK_STEP * 1e9)))
    return changes


def library_changes(source: str) -> list[Change]:
    """For modules that are slow to load, and so are loaded only if the program names them."""
    changes: list[Change] = []
    if "random" in source:
        import random

        random.seed(0)
        changes.append((random, "seed", lambda a=0, seed=random.seed: seed(a or 0)))
    if "asyncio" in source:
        import asyncio

        changes.append((asyncio, "sleep", lambda *_, sleep=asyncio.sleep: sleep(0)))
    # A thread would not be traced, so its work is done at once.
    if "threading" in source:
        import threading

        changes.append((threading, "stack_size", ignore))
        changes.append((threading.Thread, "start", lambda thread: thread.run()))
        changes.append((threading.Thread, "join", ignore))
    if "concurrent" in source:
        from concurrent import futures

        def submit(_pool: object, task: Any, /, *given: Any, **named: Any) -> object:
            future: futures.Future[object] = futures.Future()
            future.set_result(task(*given, **named))
            return future

        changes.append((futures.ThreadPoolExecutor, "submit", submit))
        changes.append((futures, "ProcessPoolExecutor", futures.ThreadPoolExecutor))
    return changes


class Console:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        # By the file's name. The terminal's is "".
        self.outputs = {"": Output()}
        # What the program has as `__builtins__`.
        self.builtins = {
            **vars(builtins),
            "input": lambda prompt="": ask(str(prompt), True),
            "open": self._open,
            "exit": sys.exit,
            "quit": sys.exit,
        }

    def _open(self, file: object, mode: str = "r", *_: Any, **__: Any) -> Any:
        """A file that is read holds the answers, unless the program has written it."""
        name = "" if isinstance(file, int) else os.path.basename(str(file))
        stream: Any
        if "r" not in mode:
            stream = self.outputs.setdefault(name, Output())
        elif name and name in self.outputs:
            stream = io.BytesIO(self.outputs[name].whole + self.outputs[name].getvalue())
        else:
            stream = io.BufferedReader(Answers(self._ask))
        if "b" in mode:
            return stream
        return io.TextIOWrapper(stream, "utf-8", "replace", "\n", write_through=True)

    @contextmanager
    def installed(
        self, source: str, arguments: list[str], main: object, codes: dict[str, types.CodeType]
    ) -> Iterator[None]:
        """Afterwards the modules are as they were, for the next run in the same interpreter."""
        changes: list[Change] = [
            (sys, "stdin", self._open(0)),
            (sys, "stdout", self._open(1, "w")),
            (sys, "stderr", self._open(2, "w")),
            (sys, "argv", ["program.py", *arguments]),
            (sys, "meta_path", [OwnModules(codes, self.builtins), *sys.meta_path]),
            (sys, "setrecursionlimit", ignore),
            (os, "system", ignore),
            *library_changes(source),
            *clock_changes(),
        ]
        modules = dict(sys.modules)
        before = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
        for owner, name, value in changes:
            setattr(owner, name, value)
        for path in codes:
            sys.modules.pop(module_name(path), None)
        sys.modules["__main__"] = main  # type: ignore[assignment]
        try:
            yield
        finally:
            for owner, name, value in before:
                setattr(owner, name, value)
            for name in set(sys.modules) - set(modules):
                del sys.modules[name]
            sys.modules.update(modules)
