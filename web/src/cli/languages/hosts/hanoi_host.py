"""Serves the command: makes each run that it asks for, so that none sees what another has done."""

from __future__ import annotations

import contextlib
import gc
import importlib
import json
import os
import re
import resource
import site
import time
from io import TextIOBase

from hanoi_tracer import trace

# Small programs use these, and loading one takes longer than a run. Here that is done only once.
SLOW_MODULES = re.compile(
    r"\bimport (argparse|asyncio|dataclasses|logging|random|typing|unittest)\b"
    r"|\bfrom (dataclasses|random|typing) import"
)
# These keep no state, or none that the tracer does not put back.
STATELESS_IMPORT = re.compile(
    r"\bfrom (__future__|collections|dataclasses|enum|functools|itertools|math|typing) import"
    r"|\bimport (math|sys|time)$",
    re.MULTILINE,
)


def decoded(source: bytes) -> str:
    """By its `# coding:` line, or "" if that does not work."""
    from importlib.util import decode_source

    with contextlib.suppress(SyntaxError, ValueError):
        return decode_source(source)
    return ""


def limit(kind: int, most: int, *, can_rise: bool = False) -> None:
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(kind, (most, resource.getrlimit(kind)[1] if can_rise else most))


def trace_in_fork(order: str, reply: TextIOBase) -> None:
    """With a folder of its own. A fork has fresh state at once, but costs more than a small run."""
    os.makedirs("run", exist_ok=True)
    child = os.fork()
    if child == 0:
        try:
            os.chdir("run")
            trace(order, reply.write)
            reply.flush()
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    if os.listdir("run"):
        importlib.import_module("shutil").rmtree("run", ignore_errors=True)


def obey(order: str, reply: TextIOBase) -> None:
    request = json.loads(order)
    if "decode" in request:
        reply.write(decoded(bytes.fromhex(request["decode"])))
        return
    source = "" if "parse" in request else "\n".join(file["text"] for file in request["files"])
    for names in set(SLOW_MODULES.findall(source)):
        importlib.import_module(max(names))
    if "import" in STATELESS_IMPORT.sub("", source):
        trace_in_fork(order, reply)
    else:
        trace(order, reply.write)
        gc.collect()


def serve(seconds: int, memory: int, disk: int) -> None:
    """Takes an order a line, and ends each reply with a NUL."""
    limit(resource.RLIMIT_AS, memory)
    limit(resource.RLIMIT_FSIZE, disk)
    limit(resource.RLIMIT_CORE, 0)
    with open(os.dup(0), "rb") as orders, open(os.dup(1), "w", 1, "utf-8") as reply:
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        site.sethelper()
        gc.freeze()
        for order in orders:
            # The command keeps the time. This limit is for when the command has been killed.
            limit(resource.RLIMIT_CPU, int(time.process_time()) + seconds, can_rise=True)
            obey(order.decode(), reply)
            reply.write("\0")
            reply.flush()
