"""The commands that need no database, and so start without setting Django up.

Each is a module here, with `add_arguments(parser)`, `run(options) -> int`, and a docstring for its help.
"""

import argparse
import io
import os
import sys
from importlib import import_module

from league.cli.console import Failure

COMMANDS = ("pair", "replay", "schedule", "simulate", "table")


def run(name: str, arguments: list[str]) -> int:
    command = import_module(f"{__name__}.{name}")
    parser = argparse.ArgumentParser(prog=f"matador {name}", description=command.__doc__)
    command.add_arguments(parser)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status: int = command.run(parser.parse_args(arguments))
        sys.stdout.flush()
    except Failure as failure:
        print(failure, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try to flush again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
