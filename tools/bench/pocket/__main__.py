"""The pocket site in a real browser: `python -m tools.bench.pocket PART [ENGINE]`.

The parts are `size`, `speed`, `slowed`, `advice` and `kills`. WebKit needs `xvfb-run`. Memory,
slowing and killing need Linux.
"""

import argparse
import gzip
import tempfile
from pathlib import Path

from tools.bench.measure import verdict
from tools.bench.pocket import advice, kills, speed
from tools.pocket.building import files_under
from tools.pocket.site import write_site


def report_size(site: Path) -> None:
    contents = [path.read_bytes() for path in files_under(site).values()]
    print(f"MB from a host that does not compress: {sum(map(len, contents)) / 1e6:.1f}")
    compressed = sum(len(gzip.compress(content, 6)) for content in contents)
    verdict("MB with gzip", compressed / 1e6, 12)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["size", "speed", "slowed", "advice", "kills"])
    parser.add_argument("engine", choices=["chromium", "webkit"], nargs="?", default="chromium")
    parser.add_argument("--count", type=int, help="of positions or kills")
    parser.add_argument("--matches", type=int, default=0, help="already on the phone")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        site = scratch / "site"
        write_site(site)
        if options.part == "size":
            report_size(site)
        elif options.part == "advice":
            advice.report(site, scratch, options.engine, options.count or 50)
        elif options.part == "kills":
            kills.report(site, scratch, options.count or 100)
        else:
            is_slowed = options.part == "slowed"
            speed.report(site, scratch, options.engine, is_slowed, options.matches)


if __name__ == "__main__":
    main()
