#!/usr/bin/env python
import sys

from matador.cli import main

if __name__ == "__main__":
    sys.exit(main())
