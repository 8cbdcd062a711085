import sys

from league.languages import NAMES
from translations.catalogues import catalogue_of, files_of, path_of
from translations.extracting import ROOT, marked
from translations.faults import faults_in


def main() -> int:
    messages, faults = marked(), []
    for language in NAMES:
        catalogue = catalogue_of(language, messages)
        for path, content in files_of(language, catalogue).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        faults += [f"{path_of(language, 'po').relative_to(ROOT)}: {fault}" for fault in faults_in(catalogue)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


sys.exit(main())
