"""`python build.py [options]` is `cardpress build [options]`."""

import sys

from cardpress.cli import main

if __name__ == "__main__":
    sys.exit(main(["build", *sys.argv[1:]]))
