"""The release number, on its own so that the build can read it."""

VERSION = "1.1.0"
