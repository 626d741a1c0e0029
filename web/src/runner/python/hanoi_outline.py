"""What a program's text shows without running it, and the edits that vary its height."""

from __future__ import annotations

import ast
import re
from typing import Any, NamedTuple, Union

Record = list[Any]
Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
TESTS = (ast.If, ast.IfExp, ast.While, ast.For, ast.BoolOp, ast.Try, ast.comprehension)
# These may run without the tracer hearing of their line.
SILENT = (ast.Global, ast.Nonlocal, ast.Try, ast.AnnAssign, ast.Pass, ast.While)
# The name by which each `except` block asks whether the run is over.
GUARD = "__hanoi_guard__"
FLAG = re.compile(r"--?[A-Za-z][\w-]*")


class Signature(NamedTuple):
    number: int
    parameters: list[str]
    # A method's name for its own object, or "".
    receiver: str


def parameters_of(function: Function) -> list[tuple[str, bool]]:
    """Each parameter's name, and whether a call may leave it out."""
    spec = function.args
    positional = spec.posonlyargs + spec.args
    required = len(positional) - len(spec.defaults)
    return [
        *((each.arg, at >= required) for at, each in enumerate(positional)),
        *((each.arg, True) for each in (spec.vararg, *spec.kwonlyargs, spec.kwarg) if each),
    ]


def name_of(node: ast.AST | None) -> str:
    """The last name in `a` or `a.b`."""
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def is_number(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int and 0 <= node.value <= 64


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


class Outline:
    """Walks a program once. It changes `tree` by `edits`, and guards its `except` blocks."""

    def __init__(self, tree: ast.Module, edits: dict[int, Any]) -> None:
        self.records: list[Record] = []
        # By the first line and the name of their code.
        self.functions: dict[tuple[int, str], list[Signature]] = {}
        self._edits = edits
        self._sites = 0
        self._count = 0
        self._function = -1
        self._parameters: list[str] = []
        self._owner = ""
        self._uses: dict[tuple[int, int], set[str]] = {}
        self._walk(tree)
        self.records += [["uses", *at] for at, names in self._uses.items() if len(names) > 1]

    def _walk(self, parent: ast.AST) -> None:
        for field, held in ast.iter_fields(parent):
            if isinstance(held, list):
                held[:] = [self._visit(each, parent, field) for each in held]
            elif isinstance(held, ast.expr) or field in ("args", "pattern"):
                setattr(parent, field, self._visit(held, parent, field))

    def _visit(self, node: Any, parent: ast.AST, field: str) -> Any:
        if not isinstance(node, ast.AST):
            return node
        self._note(node, parent)
        site = self._site(node, parent, field)
        if isinstance(node, FUNCTIONS):
            self._define(node, parent)
        elif isinstance(node, ast.ClassDef):
            outer, self._owner = self._owner, node.name
            self._walk(node)
            self._owner = outer
        else:
            self._walk(node)
        if isinstance(node, ast.ExceptHandler):
            node.body.insert(0, placed(ast.parse(f"{GUARD}()").body[0], node))
        if site in self._edits:
            return placed(ast.parse(repr(self._edits[site]), mode="eval").body, node)
        return node

    def _note(self, node: ast.AST, parent: ast.AST) -> None:
        line = getattr(node, "lineno", getattr(parent, "lineno", 0))
        where = (self._function, line)
        if isinstance(node, ast.stmt) and not isinstance(node, SILENT) and not is_docstring(node):
            self.records.append(["statement", *where])
        if isinstance(node, TESTS) or type(node).__name__ == "Match":
            self.records.append(["test", *where])
        if isinstance(node, ast.While):
            self.records.append(["loop", *where, node.end_lineno])
        elif isinstance(node, ast.Return):
            self.records.append(["returns", *where])
        elif isinstance(node, ast.Call):
            self.records.append(["calls", *where, name_of(node.func)])
        elif isinstance(node, ast.Name) and node.id in self._parameters:
            self._uses.setdefault(where, set()).add(node.id)
        elif isinstance(node, ast.Constant) and FLAG.fullmatch(str(node.value)):
            self.records.append(["flag", node.value])
        if name_of(node) in ("argv", "parse_args", "parse_known_args"):
            self.records.append(["reads-arguments"])

    def _site(self, node: ast.AST, parent: ast.AST, field: str) -> int | None:
        """Numbers an expression that could be the height, or the tower."""
        if not isinstance(node, ast.expr):
            return None
        is_argument = isinstance(parent, ast.keyword) or (
            isinstance(parent, ast.Call) and field == "args"
        )
        value: Any
        if is_number(node):
            value = ast.literal_eval(node)
        elif isinstance(node, ast.List) and node.elts and all(map(is_number, node.elts)):
            value = ["items", *ast.literal_eval(node)]
        elif is_argument and isinstance(node, (ast.Name, ast.Call, ast.BinOp, ast.Subscript)):
            value = ["word", ""]
        else:
            return None
        self.records.append(["site", self._function, node.lineno, assigned_name(parent), value])
        self._sites += 1
        return self._sites - 1

    def _define(self, node: Function, parent: ast.AST) -> None:
        decorators = getattr(node, "decorator_list", [])
        parameters = parameters_of(node)
        name = getattr(node, "name", None)
        is_method = isinstance(parent, ast.ClassDef)
        is_static = any(name_of(each) in ("staticmethod", "classmethod") for each in decorators)
        if self._function >= 0:
            kind = "inner"
        elif not is_method:
            kind = "function"
        else:
            kind = "static" if is_static else "constructor" if name == "__init__" else "method"
        receiver = ""
        if is_method and not any(name_of(each) == "staticmethod" for each in decorators):
            receiver = "".join(each for each, _ in parameters[:1])
            parameters = parameters[1:]
        shown = name or assigned_name(parent) or "lambda"
        self.records.append(["function", shown, node.lineno, kind, self._owner])
        self.records += [["parameter", each, int(optional)] for each, optional in parameters]

        outer = self._function, self._parameters
        self._function, self._parameters = self._count, [each for each, _ in parameters]
        self._count += 1
        first_line = min(each.lineno for each in (node, *decorators))
        key = (first_line, name or "<lambda>")
        self.functions.setdefault(key, []).append(
            Signature(self._function, self._parameters, receiver)
        )
        self._walk(node)
        self._function, self._parameters = outer


def assigned_name(parent: ast.AST) -> str:
    """The name that a value is given by `name = value`, in a statement or a call."""
    if isinstance(parent, ast.Assign):
        return name_of(parent.targets[0])
    if isinstance(parent, ast.AnnAssign):
        return name_of(parent.target)
    return (parent.arg or "") if isinstance(parent, ast.keyword) else ""


def placed(new: Any, old: ast.AST) -> Any:
    """Gives all of `new` the place of `old`, so that lines keep their numbers."""
    for node in ast.walk(new):
        ast.copy_location(node, old)
    return new
