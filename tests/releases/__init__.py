"""The two promises. Each release has a folder here, written by `keep.py` and never changed."""

from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(file.parent for file in FOLDER.glob("*/interface.json"))
