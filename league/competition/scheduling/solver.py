"""Loading ortools, which is slow, and which a computer may lack the libraries for."""

import sys
from importlib import import_module

from league.competition.scheduling.problem import NoSchedule

RUNTIME = (
    "On Windows the usual cause is a missing or old Microsoft Visual C++ Redistributable (x64). "
    "Install it on the computer that runs Matador, and start Matador again."
)
REINSTALL = "Install Matador's requirements again on the computer that runs it."


def load_solver() -> None:
    try:
        import_module("ortools.sat.python.cp_model")
    except (ImportError, OSError) as error:  # ortools loads its DLLs by hand, which gives an OSError
        is_installed = not isinstance(error, ModuleNotFoundError)
        remedy = RUNTIME if sys.platform == "win32" and is_installed else REINSTALL
        raise NoSchedule(
            f"These fixtures need the solver, ortools, which cannot be loaded ({error}). {remedy}"
        ) from error
