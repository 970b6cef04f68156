"""Whatever goes wrong in a command becomes a message and an exit status."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from hardpoint.base.errors import IllegalAction, IllegalForce, InputError
from hardpoint.base.terminal import plain, tell

ILLEGAL_DESIGN = 1
BAD_INPUT = 2
FAULT = 3
INTERRUPTED = 130  # as a shell reports SIGINT
PIPE_CLOSED = 141  # and SIGPIPE

DEBUG_VARIABLE = "HARDPOINT_DEBUG"


@contextmanager
def exit_status() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except (typer.Exit, typer.Abort):
        raise
    except typer.TyperException as error:
        error.message = plain(error.message)  # it may quote an argument
        raise
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    except BrokenPipeError:
        _discard_output()
        raise typer.Exit(PIPE_CLOSED) from None
    except (InputError, IllegalAction) as error:
        tell(f"Error: {error}")
        raise typer.Exit(ILLEGAL_DESIGN if isinstance(error, IllegalForce) else BAD_INPUT) from None
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        tell(f"Error: {type(error).__name__}: {error}\nSet {DEBUG_VARIABLE}=1 to see where it happened.")
        _discard_output()
        raise typer.Exit(FAULT) from None


def _discard_output() -> None:
    """Python flushes stdout once more as it exits, and would complain of a closed pipe or a full disk."""
    with suppress(OSError):  # a test may have put something that is no file in its place
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
