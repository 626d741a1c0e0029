"""Runs a Python program once, and records what it does. It knows nothing of the puzzle."""

from __future__ import annotations

import ast
import json
import re
import sys
import types
import warnings
from collections.abc import Callable, Iterator
from json.encoder import encode_basestring_ascii as quote
from opcode import opname
from typing import Any

from hanoi_console import Console, Output
from hanoi_outline import GUARD, Outline, Signature
from hanoi_values import Values

FILE = "program.py"
# The flags of a generator's or a coroutine's code.
RESUMABLE = 0x20 | 0x80 | 0x200
# Lists are searched for on the first visits to a line, and in the first calls of a function.
SEARCHED_VISITS = 2
SEARCHED_CALLS = 8
RECORDS_IN_A_PIECE = 2048
# A long record counts as an event for each of these characters.
EVENT_CHARACTERS = 64
# A program that prints and asks the very same so often is waiting for another answer.
MOST_REPEATS = 10

NO_ERRORS = (StopIteration, StopAsyncIteration, GeneratorExit, SystemExit)


class Stop(BaseException):
    """Unwinds the program when a limit is passed."""


def describe(error: BaseException, is_raised: bool) -> list[str]:
    """An error's kind and its text."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    has_wrong_type = any(f"'{each}' object" in text for each in ("str", "int", "NoneType", "tuple"))
    if isinstance(error, MemoryError):
        return ["memory", text]
    if is_raised:
        return ["raised", text]
    if isinstance(error, (ImportError, OSError)) or type(error).__name__ == "TclError":
        return ["unavailable", text]
    if isinstance(error, NameError) and re.search("'(display|get_ipython)'", text):
        # A notebook defines these.
        return ["unavailable", text]
    if isinstance(error, NameError) or (isinstance(error, AttributeError) and not has_wrong_type):
        return ["name", text]
    is_value = isinstance(error, (ValueError, LookupError, EOFError, StopIteration))
    return ["value" if is_value else "other", text]


class Run:
    def __init__(self, request: dict[str, Any], write: Callable[[str], object]) -> None:
        self.request = request
        self.write = write
        self.records: list[str] = []
        self.events_left: int = request["limits"]["events"]
        self.output_left: int = request["limits"]["output"]
        self.answers = iter(request["answers"])
        self.output = Output()
        self.values = Values(self.record)
        self.functions: dict[tuple[int, str], list[Signature]] = {}
        self.visits: dict[object, int] = {}
        self.calls = 0
        self.depth = 0
        # The calls that have yielded or are awaiting, by their frames.
        self.paused: dict[types.FrameType, int] = {}
        self.error: BaseException | None = None
        self.is_raised = False
        # What was printed since the last question.
        self.printed: list[str] = []
        self.last_question = ""
        self.repeats = 0
        # The limit that was passed.
        self.stopped = ""

    def record(self, text: str) -> None:
        self.records.append(text)
        self.events_left -= 1 + len(text) // EVENT_CHARACTERS

    def record_json(self, *fields: object) -> None:
        self.record(json.dumps(fields, separators=(",", ":")) + "\n")

    def flush(self) -> None:
        self.write("".join(self.records))
        self.records.clear()

    def stop(self, limit: str) -> None:
        self.stopped = limit
        if limit != "waiting":
            self.record_json("end", limit)
            self.flush()
        raise Stop

    def guard(self) -> None:
        if self.stopped:
            raise Stop

    def record_effects(self) -> None:
        """Records what the line that has just run printed and changed."""
        if self.output.tell():
            text = self.output.take()
            self.printed.append(text)
            self.record(f'["write",{quote(text[: self.output_left])}]\n')
            self.output_left -= len(text)
            if self.output_left < 0:
                self.stop("output")
        try:
            if self.values.lists == self.values.copies:
                return
        except Exception:
            pass
        self.values.record_changes()

    def ask(self, prompt: str) -> str | None:
        self.guard()
        self.record_effects()
        answer: str | None = next(self.answers, None)
        self.record_json("ask", prompt[:1000], *([] if answer is None else [answer]))
        question, self.printed = "".join(self.printed) + prompt, []
        self.repeats = self.repeats + 1 if question == self.last_question else 0
        self.last_question = question
        if self.repeats == MOST_REPEATS:
            self.stop("waiting")
        return answer

    def search(self, frame: types.FrameType) -> None:
        self.values.search(list(frame.f_globals.items()), 0)
        if self.depth > 0:
            self.values.search(list(frame.f_locals.items()), self.depth)

    def on_call(self, frame: types.FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename != FILE or self.stopped:
            return None
        known = self.functions.get((code.co_firstlineno, code.co_name))
        if known is None:
            # A comprehension or a class's body is part of the line that has it.
            return self.on_event if code.co_name == "<module>" else None
        self.record_effects()
        self.depth += 1
        if self.depth > self.request["limits"]["depth"]:
            self.stop("depth")
        if frame in self.paused:
            self.record(f'["resume",{self.paused[frame]}]\n')
            return self.on_event

        variables = frame.f_locals
        # Only lambdas can share a line and a name.
        number, names, receiver = known[0]
        if len(known) > 1:
            number, names, receiver = next(
                (f for f in known if {*variables} >= {*f.parameters}), known[0]
            )
        self.visits[code] = visits = self.visits.get(code, 0) + 1
        if visits <= SEARCHED_CALLS:
            self.search(frame)
        encode = self.values.encode
        arguments = "".join(["," + encode(variables.get(name)) for name in names])
        # An object is given with the arguments if it is one of their kind, as one peg of three is.
        if receiver and type(variables.get(receiver)) in [type(variables.get(n)) for n in names]:
            arguments += f",{quote(receiver)},{encode(variables.get(receiver))}"
        self.record(f'["call",{number}{arguments}]\n')
        self.calls += 1
        if code.co_flags & RESUMABLE:
            self.paused[frame] = self.calls
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        if self.stopped:
            return None
        self.record_effects()
        if event == "line":
            line = frame.f_lineno
            self.visits[line] = visits = self.visits.get(line, 0) + 1
            if visits <= SEARCHED_VISITS:
                self.search(frame)
            self.records.append(f'["line",{line}]\n')
            self.events_left -= 1
            # If this line never ends, the host must know of it.
            if visits == 1 or len(self.records) > RECORDS_IN_A_PIECE:
                self.flush()
            if self.events_left < 0:
                self.stop("events")
        elif event == "exception":
            self.on_error(frame, argument[1])
        elif frame.f_code.co_name != "<module>":
            self.on_return(frame, argument)
        return self.on_event

    def on_error(self, frame: types.FrameType, error: BaseException) -> None:
        if error is not self.error and not isinstance(error, NO_ERRORS):
            self.error = error
            self.is_raised = opname[frame.f_code.co_code[frame.f_lasti]] == "RAISE_VARARGS"
            self.record_json("raise", *describe(error, self.is_raised))

    def on_return(self, frame: types.FrameType, value: Any) -> None:
        """Python reports a return, a yield and an error's way out alike."""
        self.depth -= 1
        code = frame.f_code
        operation = opname[code.co_code[frame.f_lasti]]
        if operation.startswith("RETURN"):
            self.record(f'["return",{self.values.encode(value, True)}]\n')
        elif code.co_flags & RESUMABLE and (value is not None or is_pause(code, frame.f_lasti)):
            yielded = "" if value is None else "," + self.values.encode(value, True)
            self.record(f'["pause"{yielded}]\n')
            return
        else:
            self.record('["unwind"]\n')
        self.paused.pop(frame, None)

    def traced(self, action: Callable[[], object]) -> list[object]:
        """Returns how the action ended."""
        sys.settrace(self.on_call)
        try:
            try:
                action()
                sys.stdout.flush()
            finally:
                sys.settrace(None)
                if not self.stopped:
                    self.record_effects()
        except SystemExit as request:
            status = request.code or 0
            return ["exit", int(status) if isinstance(status, int) else 1]
        except BaseException as error:
            is_raised = self.is_raised and error is self.error
            return [self.stopped] if self.stopped else ["error", *describe(error, is_raised)]
        return [self.stopped or "finished"]

    def call(self, variables: dict[str, Any]) -> None:
        result = eval(self.request["call"], variables)
        if isinstance(result, Iterator):
            for _ in result:
                pass

    def start(self) -> None:
        source: str = self.request["source"]
        try:
            tree = ast.parse(source, FILE)
            outline = Outline(tree, dict(self.request["edits"]))
            code = compile(tree, FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            place = [getattr(error, name, None) or 1 for name in ("lineno", "offset")]
            text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            self.record_json("end", "syntax", text, *place)
            return
        self.functions = outline.functions
        for record in outline.records:
            self.record_json(*record)

        main = types.ModuleType("__main__")
        console = Console(self.output, self.ask, self.request["laterAnswer"])
        variables = vars(main)
        variables.update(__file__=FILE, __builtins__={**console.builtins, GUARD: self.guard})
        with console.installed(source, self.request["arguments"], main):
            ending = self.traced(lambda: exec(code, variables))
            if self.request["call"] and self.stopped in ("", "waiting"):
                self.stopped, self.depth = "", 0
                self.values.search(list(variables.items()), 0)
                self.record_json("invoke")
                ending = self.traced(lambda: self.call(variables))
        if self.stopped in ("", "waiting"):
            self.record_json("end", *ending)


def is_pause(code: types.CodeType, at: int) -> bool:
    """Whether a frame stands at a yield or an await. Versions differ by one instruction."""
    near = code.co_code[max(at - 2, 0) : at + 4 : 2]
    return any(opname[operation].startswith("YIELD") for operation in near)


def trace(request: str, write: Callable[[str], object]) -> None:
    """Takes a RunRequest as JSON, and gives `write` the recording in pieces."""
    run = Run(json.loads(request), write)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        run.start()
    run.stopped = run.stopped or "finished"
    run.flush()
