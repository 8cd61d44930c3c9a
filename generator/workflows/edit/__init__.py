"""Strokes on a page -> changes to the pack's own YAML."""
