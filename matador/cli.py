"""The `matador` command, which is also `manage.py`."""

import gc
import os
import sys

from league import cli

USAGE = """\
usage: matador COMMAND [--help]

With a database:
  serve      run the site
  import     load a file of results into a league
  token      print a new API token for a league
  signin     print a one-time sign-in link for a user
  backup     write the whole install to one file
  restore    load such a file

Without one:
  table      work out a table from a file of results
  schedule   make fixtures from a file of teams
  pair       pair the next round of a Swiss from its results
  replay     referee game records
  simulate   play computer players against each other

Django's own commands work too: see "matador help --commands"."""


def main() -> int:
    name, *arguments = sys.argv[1:] or ["help"]
    if name in ("import", "table"):
        # They make many objects and free few. Looking for garbage after every 700 took a tenth of their time.
        gc.set_threshold(100_000)
    if name in cli.COMMANDS:
        return cli.run(name, arguments)

    if name in ("help", "--help", "-h") and not arguments:
        print(USAGE)
        return 0
    if name == "help" and arguments[0] in cli.COMMANDS:
        return cli.run(arguments[0], ["--help"])
    return _run_with_django()


def _run_with_django() -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matador.settings")
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        django.setup()
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        return 1
    execute_from_command_line(sys.argv)
    return 0
