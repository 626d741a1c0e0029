"""Serves the command: makes each run that it asks for in a fork, which has fresh state at once."""

from __future__ import annotations

import contextlib
import gc
import importlib
import json
import os
import re
import resource
import shutil
import signal
import sys

from hanoi_tracer import trace

RECORDING = 3
# Small programs use these, and loading one takes longer than a run. Here that is done only once.
SLOW_MODULES = re.compile(r"\b(argparse|asyncio|dataclasses|logging|random|typing|unittest)\b")


def run(request: str, seconds: int, memory: int) -> None:
    os.setpgid(0, 0)
    os.chdir("run")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # The command keeps the time. The limit here is for when the command has been killed.
    limits = {resource.RLIMIT_CPU: seconds + 1, resource.RLIMIT_AS: memory, resource.RLIMIT_CORE: 0}
    for kind, most in limits.items():
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))
    with open(RECORDING, "w", encoding="ascii", buffering=1) as recording:
        trace(request, recording.write)


def serve(seconds: int, memory: int) -> None:
    """Takes a request a line, and ends each recording with a NUL."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    gc.freeze()
    for request in sys.stdin:
        for name in set(SLOW_MODULES.findall(json.loads(request)["source"])):
            importlib.import_module(name)
        os.makedirs("run", exist_ok=True)
        child = os.fork()
        if child == 0:
            try:
                run(request, seconds, memory)
            finally:
                os._exit(0)
        try:
            os.waitpid(child, 0)
        finally:
            with contextlib.suppress(OSError):
                os.killpg(child, signal.SIGKILL)
        shutil.rmtree("run", ignore_errors=True)
        os.write(RECORDING, b"\0")
