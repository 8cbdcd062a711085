"""The `matador` command, which is also `manage.py`."""

import os
import sys

from league import cli


def main() -> int:
    name, *arguments = sys.argv[1:] or ["help"]
    if name in cli.COMMANDS:
        return cli.run(name, arguments)

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matador.settings")
    from django.core.management import execute_from_command_line

    execute_from_command_line(sys.argv)
    return 0
