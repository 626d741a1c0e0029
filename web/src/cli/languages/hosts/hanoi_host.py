"""Serves the command: makes each run that it asks for in a fork, which has fresh state at once."""

from __future__ import annotations

import contextlib
import gc
import importlib
import json
import os
import re
import resource
import site
import sys

from hanoi_tracer import trace

# Small programs use these, and loading one takes longer than a run. Here that is done only once.
SLOW_MODULES = re.compile(
    r"\bimport (argparse|asyncio|dataclasses|logging|random|typing|unittest)\b"
    r"|\bfrom (dataclasses|random|typing) import"
)


def decoded(source: bytes) -> str:
    """By its `# coding:` line, or "" if that does not work."""
    from importlib.util import decode_source

    with contextlib.suppress(SyntaxError, ValueError):
        return decode_source(source)
    return ""


def obey(order: str, replies: int, limits: dict[int, int]) -> None:
    os.chdir("run")
    os.dup2(1, 0)
    for kind, most in limits.items():
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))
    with open(replies, "w", encoding="utf-8", buffering=1) as reply:
        if order.startswith('{"decode"'):
            reply.write(decoded(bytes.fromhex(json.loads(order)["decode"])))
        else:
            trace(order, reply.write)


def serve(seconds: int, memory: int, disk: int) -> None:
    """Takes an order a line, and ends each reply with a NUL."""
    # The command keeps the time. The limit here is for when the command has been killed.
    limits = {
        resource.RLIMIT_CPU: seconds,
        resource.RLIMIT_AS: memory,
        resource.RLIMIT_FSIZE: disk,
        resource.RLIMIT_CORE: 0,
    }
    replies = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDWR), 1)
    site.sethelper()
    gc.freeze()
    for order in sys.stdin:
        for names in set(SLOW_MODULES.findall(order.replace("\\n", "\n"))):
            importlib.import_module(max(names))
        os.makedirs("run", exist_ok=True)
        child = os.fork()
        if child == 0:
            try:
                obey(order, replies, limits)
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        if os.listdir("run"):
            importlib.import_module("shutil").rmtree("run", ignore_errors=True)
        os.write(replies, b"\0")
