"""`python -m generator` is the bagkit command."""

from generator.cli import main

main()
