"""Gives asyncio a loop that can be waited for. Pyodide's own is the browser's, which cannot."""

import asyncio
import functools
import types


class Loop(asyncio.BaseEventLoop):
    """It has no sockets to watch, and so never blocks."""

    _selector = types.SimpleNamespace(select=lambda _timeout: [])

    def _process_events(self, _events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


asyncio._set_running_loop(None)
vars(asyncio).update(
    run=functools.partial(asyncio.runners.run, loop_factory=Loop),
    new_event_loop=Loop,
    get_event_loop=lambda: asyncio._get_running_loop() or Loop(),
)
