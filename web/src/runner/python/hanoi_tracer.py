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
from opcode import opmap, opname

from hanoi_console import Console, module_name
from hanoi_syntax import LINES_PER_FILE, VERSION, explain, parse, trees_of
from hanoi_values import WHOLE, Arguments, Encoder, Watcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The flags of a function's code, and of a generator's or a coroutine's.
FUNCTION = 0x02
RESUMABLE = 0x20 | 0x80 | 0x200
# The name by which each `except` block asks whether the run is over.
GUARD = "__hanoi_guard__"
RECORDS_IN_A_PIECE = 2048
# A long record counts as an event for each of these characters.
EVENT_CHARACTERS = 64

NO_ERRORS = (StopIteration, StopAsyncIteration, GeneratorExit, SystemExit)


class Stop(BaseException):
    """Unwinds the program when its run is over."""


def describe(error: BaseException, is_raised: bool) -> list[str]:
    """An error's cause and its text."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    text = re.sub(r" at 0x[0-9a-f]+", "", text)
    has_wrong_type = any(f"'{each}' object" in text for each in ("str", "int", "NoneType", "tuple"))
    if isinstance(error, MemoryError):
        return ["memory", text]
    if is_raised:
        return ["raised", text]
    if re.match(
        "NameError: name '(raw_input|xrange|unicode|long)'|.* module named 'Tkinter'", text
    ):
        return ["python-2", text]
    if re.match(r"TypeError: unsupported operand type\(s\) for \|: '(type|types\.)", text):
        return ["unavailable", f"This line needs Python 3.10, and this is {VERSION}. {text}"]
    if isinstance(error, (ImportError, OSError)) or type(error).__name__ == "TclError":
        return ["unavailable", text]
    if isinstance(error, NameError) and re.search("'(display|get_ipython)'", text):
        # A notebook defines these.
        return ["unavailable", text]
    if isinstance(error, NameError) or (isinstance(error, AttributeError) and not has_wrong_type):
        return ["name", text]
    is_value = isinstance(error, (ValueError, LookupError, EOFError, StopIteration))
    return ["value" if is_value else "other", text]


def compiled(path: str, text: str) -> types.CodeType:
    """Raising from a trace function ends the tracing, so no `except` may swallow that."""
    tree = parse(text)
    for node in ast.walk(tree) if "except" in text else ():
        if isinstance(node, ast.ExceptHandler):
            guard = ast.parse(f"{GUARD}()").body[0]
            for part in ast.walk(guard):
                ast.copy_location(part, node)
            node.body.insert(0, guard)
    return compile(tree, path, "exec", dont_inherit=True)


class Function:
    """What is known of a code object."""

    def __init__(self, code: types.CodeType, number: int) -> None:
        self.number = number
        names = list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
        self.receiver = names.pop(0) if names[:1] in (["self"], ["cls"]) else ""
        self.parameters = names
        self.open_calls = 0
        self.assigns_globals = opmap["STORE_GLOBAL"] in code.co_code[::2]


class Run:
    def __init__(self, request: dict[str, Any], write: Callable[[str], object]) -> None:
        self.request = request
        self.write = write
        self.records: list[str] = []
        self.events_left: int = request["limits"]["events"]
        self.output_left: int = request["limits"]["output"]
        self.unrecorded_left: int = request["limits"]["unrecorded"]
        self.answers = iter(request["answers"])
        self.console = Console(self.ask)
        paths = [file["path"] for file in request["files"]]
        self.first_lines = {path: at * LINES_PER_FILE for at, path in enumerate(paths)}
        self.own_modules = {"__main__", "queue", "types", *map(module_name, paths)}
        self.watcher = Watcher(self.record, self.own_modules)
        self.arguments = Arguments(self.own_modules)
        self.functions: dict[types.CodeType, Function] = {}
        self.lines_seen: set[int] = set()
        self.calls = 0
        self.depth = 0
        # The calls that have yielded or are awaiting, by their frames.
        self.paused: dict[types.FrameType, int] = {}
        self.error: BaseException | None = None
        self.is_raised = False
        # The limit that was passed, and after which the run goes on unrecorded, or is over.
        self.cut_by = ""
        self.stopped = ""

    def record(self, text: str) -> None:
        self.records.append(text)
        self.events_left -= 1 + len(text) // EVENT_CHARACTERS

    def record_json(self, *fields: object) -> None:
        self.record(json.dumps(fields, separators=(",", ":")) + "\n")

    def flush(self) -> None:
        self.write("".join(self.records))
        self.records.clear()

    def encode_whole(self, value: object) -> str:
        return Encoder(WHOLE, self.own_modules).encode(value)

    def stop(self, limit: str) -> None:
        self.stopped = limit
        if limit != "waiting":
            self.record_json("end", limit)
            self.flush()
        raise Stop

    def cut(self, limit: str) -> None:
        self.watcher.release()
        self.record_json("cut")
        self.cut_by = limit

    def guard(self) -> None:
        if self.stopped:
            raise Stop

    def record_effects(self) -> None:
        """Records what the line that has just run printed and changed."""
        for name, output in self.console.outputs.items():
            if output.tell():
                text = output.take()
                self.record(f'["write",{quote(text[: max(self.output_left, 0)])},{quote(name)}]\n')
                self.output_left -= len(text)
        if self.watcher.variables:
            self.watcher.record_changes()

    def ask(self, prompt: str, waits: bool) -> str | None:
        self.guard()
        answer: str | None = next(self.answers, None)
        if not self.cut_by:
            self.record_effects()
            self.record_json("ask", prompt[:1000], *([] if answer is None else [answer]))
        if answer is None and waits:
            self.stop("waiting")
        return answer

    def on_call(self, frame: types.FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename not in self.first_lines or self.stopped:
            return None
        if self.cut_by:
            return self.on_unrecorded
        # A comprehension or a class's body is part of the line that has it.
        if not code.co_flags & FUNCTION or code.co_name.endswith(("comp>", "expr>")):
            return self.on_event if code.co_name == "<module>" else None
        self.record_effects()
        self.depth += 1
        if self.depth > self.request["limits"]["depth"]:
            self.stop("depth")
        if frame in self.paused:
            self.record(f'["resume",{self.paused[frame]}]\n')
            return self.on_event

        function = self.functions.get(code) or self.declare(code)
        function.open_calls += 1
        variables = frame.f_locals
        given = [variables.get(name) for name in function.parameters]
        # An object is given with the arguments if it is one of their kind, as one peg of three is.
        if function.receiver and type(variables.get(function.receiver)) in map(type, given):
            given.append(variables.get(function.receiver))
        arguments = "".join(["," + self.arguments.encode(value) for value in given])
        self.record(f'["call",{function.number}{arguments}]\n')
        self.calls += 1
        if code.co_flags & RESUMABLE:
            self.paused[frame] = self.calls
        return self.on_event

    def declare(self, code: types.CodeType) -> Function:
        function = self.functions[code] = Function(code, len(self.functions) + 1)
        line = self.first_lines[code.co_filename] + code.co_firstlineno
        self.record_json("function", code.co_name.strip("<>"), line, *function.parameters)
        return function

    def on_unrecorded(self, *_: object) -> Any:
        self.unrecorded_left -= 1
        if self.unrecorded_left < 0:
            self.stop(self.cut_by)
        return self.on_unrecorded

    def on_event(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        if self.stopped:
            return None
        if self.cut_by:
            return self.on_unrecorded()
        self.record_effects()
        code = frame.f_code
        function = self.functions.get(code)
        self.watcher.offer(code if function else code.co_filename, frame.f_locals)
        if function and function.assigns_globals:
            self.watcher.offer(code.co_filename, frame.f_globals)
        if event == "line":
            self.on_line(self.first_lines[code.co_filename] + frame.f_lineno)
        elif event == "exception":
            self.on_error(frame, argument[1])
        elif function:
            self.on_return(frame, function, argument)
        return self.on_event

    def on_line(self, line: int) -> None:
        self.records.append(f'["line",{line}]\n')
        self.events_left -= 1
        # If this line never ends, the host must know of it.
        if line not in self.lines_seen or len(self.records) > RECORDS_IN_A_PIECE:
            self.lines_seen.add(line)
            self.flush()
        if self.events_left < 0 or self.output_left < 0:
            self.cut("events" if self.events_left < 0 else "output")
            self.on_unrecorded()

    def on_error(self, frame: types.FrameType, error: BaseException) -> None:
        if error is not self.error and not isinstance(error, NO_ERRORS):
            self.error = error
            self.is_raised = opname[frame.f_code.co_code[frame.f_lasti]] == "RAISE_VARARGS"
            self.record_json("raise")

    def on_return(self, frame: types.FrameType, function: Function, value: Any) -> None:
        """Python reports a return, a yield and an error's way out alike."""
        self.depth -= 1
        code = frame.f_code
        is_return = opname[code.co_code[frame.f_lasti]].startswith("RETURN")
        is_resumable = code.co_flags & RESUMABLE and not is_return
        if is_resumable and (value is not None or is_pause(code, frame.f_lasti)):
            yielded = "" if value is None else "," + self.encode_whole(value)
            self.record(f'["pause"{yielded}]\n')
            return
        function.open_calls -= 1
        if function.open_calls == 0:
            self.watcher.release(code)
        # A list that is handed down and back up would be recorded whole for every call.
        is_handed_back = function.open_calls > 0 and any(
            value is frame.f_locals.get(name) for name in function.parameters
        )
        encode = self.arguments.encode if is_handed_back else self.encode_whole
        result = "" if value is None else "," + encode(value)
        self.record(f'["return"{result}]\n' if is_return else '["unwind"]\n')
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
                if not self.cut_by and self.stopped in ("", "waiting"):
                    self.record_effects()
        except SystemExit as request:
            status = request.code or 0
            return ["exit", int(status) if isinstance(status, int) else 1]
        except BaseException as error:
            is_raised = self.is_raised and error is self.error
            return [self.stopped] if self.stopped else ["error", *describe(error, is_raised)]
        return [self.stopped or "finished"]

    def invoke(self, variables: dict[str, Any]) -> None:
        invocation = self.request["invocation"]
        callee = invocation["callee"]
        called = variables[callee["owner"] or callee["name"]]
        if callee["role"] == "method":
            called = called(*invocation["construction"])
        if callee["role"] in ("method", "static"):
            called = getattr(called, callee["name"])
        result = called(*invocation["arguments"])
        for _ in result if isinstance(result, Iterator) else ():
            pass

    def start(self) -> None:
        files = {file["path"]: file["text"] for file in self.request["files"]}
        codes: dict[str, types.CodeType] = {}
        for path, text in files.items():
            try:
                codes[path] = compiled(path, text)
            except (SyntaxError, ValueError) as error:
                self.record_json("end", *explain(error, text, len(codes)))
                return
        entry = codes.pop(next(iter(files)))
        main = types.ModuleType("__main__")
        variables = vars(main)
        self.console.builtins[GUARD] = self.guard
        variables.update(__file__="program.py", __builtins__=self.console.builtins)
        with self.console.installed(
            "".join(files.values()), self.request["arguments"], main, codes
        ):
            ending = self.traced(lambda: exec(entry, variables))
            if "invocation" in self.request and self.stopped in ("", "waiting") and not self.cut_by:
                self.stopped, self.depth, self.calls = "", 0, 0
                self.watcher.release()
                self.record_json("invoke")
                self.watcher.offer(entry.co_filename, variables)
                ending = self.traced(lambda: self.invoke(variables))
        if self.stopped in ("", "waiting"):
            self.watcher.release()
            self.record_json("end", *ending)


def is_pause(code: types.CodeType, at: int) -> bool:
    """Whether a frame stands at a yield or an await. Versions differ by one instruction."""
    near = code.co_code[max(at - 2, 0) : at + 4 : 2]
    return any(opname[operation].startswith("YIELD") for operation in near)


def trace(order: str, write: Callable[[str], object]) -> None:
    """Takes a TracerOrder as JSON, and gives `write` the reply in pieces."""
    request = json.loads(order)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if "parse" in request:
            write(json.dumps(trees_of(request["parse"])))
            return
        run = Run(request, write)
        run.start()
    run.stopped = run.stopped or "finished"
    run.flush()
