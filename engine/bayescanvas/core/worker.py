"""The worker process, for work that would keep the interpreter's lock from the window for long.

It keeps nothing between calls, so every cache stays in the window's process, and another worker can take
its place at any time. Until `start_worker` is called, as on the command line, calls run in place.
"""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextvars import ContextVar
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import Any, ParamSpec, TypeVar, cast

from bayescanvas.core.language import decimal_mark, set_language, translated
from bayescanvas.core.memory import release_free_memory, use_one_heap
from bayescanvas.core.pipes import Pickled, dumps, loads, receive, send
from bayescanvas.core.progress import report_progress, report_share

P = ParamSpec("P")
T = TypeVar("T")

# Each call has a pipe and a thread to itself, so that a long study does not hold up the canvas's fit.
_PIPES = 8
_SECONDS_BETWEEN_REPORTS = 0.02

_context = multiprocessing.get_context("spawn")
_lock = threading.Lock()
_worker: "_WorkerProcess | None" = None
# In the worker: the pipe of the call that this thread serves.
_caller: ContextVar[Connection] = ContextVar("caller")


def start_worker() -> None:
    global _worker
    with _lock:
        _worker = _worker or _WorkerProcess()


def stop_worker() -> None:
    global _worker
    with _lock:
        if _worker:
            _worker.kill()
        _worker = None


def in_worker(function: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T:
    """Call a function that changes nothing, and wait for it. It, its arguments and its result must pickle.

    Progress, cancelling, translation and exceptions work as in a plain call. If the worker dies, a new one
    is tried once.
    """
    for _ in range(2):
        if (worker := _worker) is None:
            return function(*arguments, **named)
        try:
            outcome = worker.call((decimal_mark(), function, arguments, named))
        except (EOFError, OSError):
            _replace(worker)
        else:
            return cast(T, _value_of(outcome))
    raise ChildProcessError("The worker process died twice.")


def in_own_process(function: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> T:
    """As `in_worker`, for compiled code that bad input can crash. A crash raises ChildProcessError."""
    if multiprocessing.current_process().daemon:
        # The worker may have no children, and is replaced if it dies.
        return function(*arguments, **named)
    process = _WorkerProcess()
    try:
        outcome = process.call((decimal_mark(), function, arguments, named))
    except (EOFError, OSError) as error:
        raise ChildProcessError("The process died.") from error
    finally:
        process.kill()
    return cast(T, _value_of(outcome))


def _replace(dead: "_WorkerProcess") -> None:
    global _worker
    with _lock:
        if _worker is dead:
            dead.kill()
            _worker = _WorkerProcess()


class _WorkerProcess:
    def __init__(self) -> None:
        ours, theirs = zip(*(_context.Pipe() for _ in range(_PIPES)), strict=True)
        self._process = _context.Process(target=_serve, args=theirs, daemon=True)
        self._process.start()
        self._idle: LifoQueue[Connection] = LifoQueue()
        for pipe, other_end in zip(ours, theirs, strict=True):
            # Only with this copy closed does the worker's death end a wait for it.
            other_end.close()
            self._idle.put(pipe)

    def call(self, request: object) -> Pickled:
        """The pickled outcome. Meanwhile this thread does what the worker asks, such as report progress."""
        message, pipe = dumps(request), self._idle.get()
        try:
            send(pipe, message)
            while question := pipe.recv():
                send(pipe, _outcome_of(*question))
            return receive(pipe)
        finally:
            self._idle.put(pipe)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _outcome_of(function: Callable[[Any], object], argument: object) -> Pickled:
    try:
        return dumps((function(argument), None))
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return dumps((None, error))


def _value_of(outcome: Pickled) -> Any:
    value, error = loads(outcome)
    if error:
        raise error
    return value


def _serve(*pipes: Connection) -> None:
    """The worker's main function. It ends with its parent, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    use_one_heap()
    for pipe in pipes:
        threading.Thread(target=_answer_calls, args=(pipe,), daemon=True).start()
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _answer_calls(pipe: Connection) -> None:
    _caller.set(pipe)
    try:
        while True:
            outcome = _outcome_of(_run, receive(pipe))
            pipe.send(None)
            send(pipe, outcome)
            del outcome
            release_free_memory()
    finally:
        # The parent has gone, or would wait on this pipe for ever.
        os._exit(1)


def _run(request: Pickled) -> object:
    mark, function, arguments, named = loads(request)
    set_language(lambda text: _ask_caller(translated, text), mark)
    due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def report(share: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            _ask_caller(report_share, share)
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    with report_progress(report):
        return function(*arguments, **named)


def _ask_caller(function: Callable[[Any], T], argument: object) -> T:
    pipe = _caller.get()
    pipe.send((function, argument))
    return cast(T, _value_of(receive(pipe)))
