"""Build the site."""

import argparse
import sys
from pathlib import Path

from outfox_web.builder import sizes
from outfox_web.builder.archives import read_folder
from outfox_web.builder.site import build
from outfox_web.builder.tools import BuildError


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m outfox_web.builder", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("dist"), help="default: dist")
    parser.add_argument(
        "--require-precompiled",
        action="store_true",
        help="fail without Python 3.14, instead of building a site that starts more slowly",
    )
    args = parser.parse_args()
    try:
        version = build(args.out, require_precompiled=args.require_precompiled)
    except (BuildError, OSError) as error:
        print(f"The build failed: {error}", file=sys.stderr)
        return 1
    print(f"Built version {version} in {args.out}")
    print(sizes.summary(read_folder(args.out)))
    return 0


if __name__ == "__main__":
    sys.exit(main())
