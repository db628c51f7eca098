"""`python -m tools.pocket FOLDER` writes the pocket site into a folder."""

import argparse
import sys
from pathlib import Path

from .building import BuildError
from .site import write_site


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.pocket", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier site")
    folder = parser.parse_args().folder
    try:
        write_site(folder)
    except (BuildError, OSError) as error:
        sys.exit(f"The site was not built: {error}")
    print(f"Wrote {folder}. To try it: python -m http.server --bind 127.0.0.1 -d {folder}")


if __name__ == "__main__":
    main()
