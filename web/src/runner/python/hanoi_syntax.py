"""Parses a program into the tree of outline/syntax.ts, or says why it cannot be read."""

from __future__ import annotations

import ast
import keyword
import re
import sys
from itertools import accumulate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Union

    Node = dict[str, Any]
    Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]

LINES_PER_FILE = 1_000_000
VERSION = f"Python {sys.version_info.major}.{sys.version_info.minor}"

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
KINDS = {
    "simple": "Expr Assign AugAssign AnnAssign Delete",
    "return": "Return",
    "choice": "If IfExp BoolOp Try TryStar Match ListComp GeneratorExp",
    "loop": "For While AsyncFor",
    "call": "Call",
    "list": "List",
    "tuple": "Tuple",
    "yield": "Yield YieldFrom",
}
KIND_OF = {name: kind for kind, names in KINDS.items() for name in names.split()}

# A notebook runs these lines itself.
MAGIC = re.compile(r"^[ \t]*(%%?|!)[a-z].*", re.MULTILINE)
PYTHON_2 = re.compile(r"""(^|:)\s*print\s+[\w"']|^\s*except \w+, \w+:|<>""", re.MULTILINE)
# Each with the version that brought it.
NEWER_SYNTAX = [
    (10, r"^\s*match\b.*:\s*$"),
    (11, r"^\s*except\s*\*"),
    (12, r"""^\s*type \w+.*=|^\s*(def|class) \w+\[|\bf(["'])[^{]*\{.*(\2|\\).*\}"""),
    (14, r"""\bt["']|^\s*except \w+, \w+:"""),
]


def parse(text: str) -> ast.Module:
    try:
        return ast.parse(text)
    except SyntaxError:
        if not MAGIC.search(text):
            raise
    return ast.parse(MAGIC.sub(lambda magic: " " * len(magic[0]), text))


def explain(error: Exception, text: str, file: int) -> list[object]:
    """The fields of the `end` record for a text that does not compile."""
    number, column = (getattr(error, name, None) or 1 for name in ("lineno", "offset"))
    line = [*text.split("\n"), ""][min(number - 1, text.count("\n") + 1)]
    message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    word = re.match(r"\w*", line[column - 1 :])
    symbol = word[0] if word and keyword.iskeyword(word[0]) else ""
    newer = [minor for minor, form in NEWER_SYNTAX if re.search(form, line)]
    cause = "other"
    if re.search(r"[^\S \t\f]|[\u200b\ufeff]", line[max(column - 2, 0) : column + 1]):
        cause = "odd-space"
    elif re.search(rf"(^|[(,{{])\s*{symbol}\s*([,)}}]|=[^=])", line) and symbol:
        cause = "keyword-as-name"
    elif newer and newer[0] > sys.version_info.minor and not PYTHON_2.search(line):
        cause = "unavailable"
        message = f"This line may need Python 3.{newer[0]}, and this is {VERSION}. {message}"
    elif PYTHON_2.search(text if isinstance(error, TabError) else line):
        cause = "python-2"
    named = symbol if cause == "keyword-as-name" else ""
    return ["syntax", cause, message, file * LINES_PER_FILE + number, column, named]


def name_of(node: ast.AST | None) -> str:
    """The last name in `a` or `a.b`."""
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def parameters_of(function: Function) -> list[Node]:
    spec = function.args
    positional = spec.posonlyargs + spec.args
    required = len(positional) - len(spec.defaults)
    return [{"name": each.arg, "isOptional": at >= required} for at, each in enumerate(positional)]


class Converter:
    def __init__(self, text: str, is_entry: bool) -> None:
        self._text = text
        self._lines = text.split("\n")
        self._starts = [0, *accumulate(units(line) + 1 for line in self._lines)]
        self._is_entry = is_entry

    def _offset(self, line: int, column: int) -> int:
        """Python counts columns in bytes, and the tree in UTF-16 code units."""
        text = self._lines[line - 1]
        before = column if text.isascii() else units(text.encode()[:column].decode(errors="ignore"))
        return self._starts[line - 1] + before

    def _node(self, kind: str, first: Any, last: Any, children: list[Node]) -> Node:
        start = self._offset(first.lineno, first.col_offset)
        end = self._offset(last.end_lineno, last.end_col_offset)
        return {"kind": kind, "start": start, "end": end, "children": children}

    def block(self, body: list[Any], scope: ast.AST | None) -> Node:
        statements = [self._convert(each, scope) for each in body]
        if not statements:
            return span("block", 0, 0)
        return self._node("block", body[0], body[-1], statements)

    def _parts(self, parent: ast.AST, scope: ast.AST | None) -> list[Node]:
        parts: list[Node] = []
        for _, held in ast.iter_fields(parent):
            if isinstance(held, list) and held and isinstance(held[0], ast.stmt):
                parts.append(self.block(held, scope))
                continue
            for each in held if isinstance(held, list) else [held]:
                if isinstance(each, (ast.expr, ast.excepthandler)):
                    parts.append(self._convert(each, scope))
                elif isinstance(each, ast.AST):
                    parts += self._parts(each, scope)
        return sorted(parts, key=lambda part: part["start"])

    def _convert(self, node: Any, scope: ast.AST | None) -> Node:
        """`scope` is the class or the function that the node is in."""
        if isinstance(node, FUNCTIONS):
            return self._function(node, scope)
        if isinstance(node, (ast.Constant, ast.JoinedStr)):
            return self._literal(node)
        if isinstance(node, ast.Name):
            return self._node(
                "name" if isinstance(node.ctx, ast.Load) else "binding", node, node, []
            )
        if isinstance(node, ast.Call):
            return self._call(node, scope)
        parts = self._parts(node, node if isinstance(node, ast.ClassDef) else scope)
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        kind = "other" if is_text else KIND_OF.get(type(node).__name__, "other")
        made = self._node(kind, node, node, parts)
        if isinstance(node, ast.Attribute):
            parts.append(span("member", made["end"] - units(node.attr), made["end"]))
        elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.Compare, ast.AugAssign)):
            parts += [span("operator", a["end"], b["start"]) for a, b in zip(parts, parts[1:])]
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            name = name_of(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            parts[-1]["assignedTo"] = name
            if "declared" in parts[-1]:
                parts[-1]["declared"]["name"] = name
        elif isinstance(node, ast.For):
            made["isCounted"] = name_of(getattr(node.iter, "func", None)) == "range"
        return made

    def _literal(self, node: ast.Constant | ast.JoinedStr) -> Node:
        value = getattr(node, "value", "")
        kind = "number" if type(value) is int else "string" if type(value) is str else "other"
        made = self._node(kind, node, node, [])
        if isinstance(node, ast.JoinedStr):
            # Before 3.12, Python does not know where the names in an f-string are.
            text = self._text.encode("utf-16-le")[2 * made["start"] : 2 * made["end"]].decode(
                "utf-16-le"
            )
            for field in re.finditer(r"(?<=\{)[^{}:!]+", text):
                for part in re.finditer(r"(?<![\w.'\"])(?:([^\W\d]\w*)|\d+)|[-+]", field[0]):
                    start = made["start"] + units(text[: field.start() + part.start()])
                    kind = "name" if part[1] else "number" if part[0].isdigit() else "operator"
                    made["children"].append(span(kind, start, start + units(part[0])))
        return made

    def _call(self, node: ast.Call, scope: ast.AST | None) -> Node:
        given = [self._convert(each, scope) for each in node.args]
        given += [
            {**self._convert(each.value, scope), "assignedTo": each.arg or ""}
            for each in node.keywords
        ]
        parts = [self._convert(node.func, scope), self._node("arguments", node, node, given)]
        return {**self._node("call", node, node, parts), "callee": name_of(node.func)}

    def _function(self, node: Function, scope: ast.AST | None) -> Node:
        decorators = [name_of(each) for each in getattr(node, "decorator_list", [])]
        name = getattr(node, "name", "lambda")
        parameters = parameters_of(node)
        role = "function" if scope is None else "inner"
        if isinstance(scope, ast.ClassDef):
            is_static = "staticmethod" in decorators or "classmethod" in decorators
            role = "static" if is_static else "constructor" if name == "__init__" else "method"
            parameters = parameters if "staticmethod" in decorators else parameters[1:]
        defaults = zip(reversed(node.args.defaults), reversed(parameters))
        parts = [
            {**self._convert(value, node), "assignedTo": each["name"]} for value, each in defaults
        ]
        body = node.body
        parts.append(
            self.block(body, node) if isinstance(body, list) else self._convert(body, node)
        )
        made = self._node("function", node, node, parts)
        made["nameAt"] = made["start"]
        for decorator in getattr(node, "decorator_list", [])[:1]:
            made["start"] = self._offset(decorator.lineno, decorator.col_offset - 1)
        owner = scope.name if isinstance(scope, ast.ClassDef) else ""
        role = role if self._is_entry else "inner"
        made["declared"] = {"name": name, "role": role, "owner": owner, "parameters": parameters}
        return made


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def span(kind: str, start: int, end: int) -> Node:
    return {"kind": kind, "start": start, "end": end, "children": []}


def trees_of(files: list[dict[str, str]]) -> Node:
    """A `Parsed`."""
    trees = []
    for number, file in enumerate(files):
        text = file["text"]
        try:
            module = parse(text)
            compile(module, file["path"], "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            return {"end": explain(error, text, number)}
        trees.append(Converter(text, number == 0).block(module.body, None))
    return {"trees": trees}
