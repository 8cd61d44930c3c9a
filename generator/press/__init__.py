"""Drawings -> sheets of paper, files and the manifest. Knows no rules."""
