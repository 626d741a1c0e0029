"""What a program has around it: streams, files and a clock that never makes it wait."""

from __future__ import annotations

import builtins
import io
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

# Takes a prompt, and returns the next answer, or None when there is no more.
Ask = Callable[[str], "str | None"]


class Output(io.BytesIO):
    """Holds what was printed since the last event. No wrapper that is dropped can close it."""

    def close(self) -> None:
        pass

    def take(self) -> str:
        text = self.getvalue().decode("utf-8", "replace")
        self.seek(0)
        self.truncate()
        return text


class Answers(io.RawIOBase):
    """Gives a line at a time, so that each is asked for on the line that reads it."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        answer = self._ask("")
        line = b"" if answer is None else f"{answer}\n".encode()
        buffer[: len(line)] = line
        return len(line)


def ignore(*_: Any, **__: Any) -> int:
    return 0


class Console:
    def __init__(self, output: Output, ask: Ask, later_answer: str) -> None:
        self._output = output
        self._ask = ask
        self._later_answer = later_answer
        # What the program has as `__builtins__`.
        self.builtins = {
            **vars(builtins),
            "input": self._input,
            "open": self._open,
            "exit": sys.exit,
            "quit": sys.exit,
        }

    def _input(self, prompt: object = "") -> str:
        answer = self._ask(str(prompt))
        return self._later_answer if answer is None else answer

    def _open(self, _file: object, mode: str = "r", *_: Any, **__: Any) -> Any:
        """Any file that is read holds the answers, and any that is written is printed."""
        if "r" in mode:
            answers = io.BufferedReader(Answers(self._ask))
            return answers if "b" in mode else io.TextIOWrapper(answers, "utf-8")
        if "b" in mode:
            return self._output
        return io.TextIOWrapper(self._output, "utf-8", "replace", "\n", write_through=True)

    @contextmanager
    def installed(self, source: str, arguments: list[str], main: object) -> Iterator[None]:
        """Afterwards the modules are as they were, for the next run in the same interpreter."""
        changes: list[tuple[object, str, object]] = [
            (sys, "stdin", self._open(0)),
            (sys, "stdout", self._open(1, "w")),
            (sys, "stderr", self._open(2, "w")),
            (sys, "argv", ["program.py", *arguments]),
            (sys, "setrecursionlimit", ignore),
            (time, "sleep", ignore),
            (os, "system", ignore),
            # A thread would not be traced. Programs start one only to have a deeper stack.
            (threading, "stack_size", ignore),
            (threading.Thread, "start", lambda thread: thread.run()),
            (threading.Thread, "join", ignore),
        ]
        if "asyncio" in source:
            import asyncio

            changes.append((asyncio, "sleep", lambda *_, sleep=asyncio.sleep: sleep(0)))
        modules = dict(sys.modules)
        before = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
        for owner, name, value in changes:
            setattr(owner, name, value)
        sys.modules["__main__"] = main  # type: ignore[assignment]
        try:
            yield
        finally:
            for owner, name, value in before:
                setattr(owner, name, value)
            for name in set(sys.modules) - set(modules):
                del sys.modules[name]
            sys.modules.update(modules)
