"""A program: resvg's options as JSON on stdin -> a PNG on stdout.

resvg cannot be interrupted, and aborts when it runs out of memory, so it gets a process of its own.
"""

import contextlib
import json
import sys

if __name__ == "__main__":
    import resvg_py

    if sys.platform != "win32":
        import resource

        # macOS may refuse.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv[1]), int(sys.argv[1])))
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin.buffer)))
