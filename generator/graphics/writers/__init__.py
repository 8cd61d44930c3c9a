"""Drawings -> the bytes of PDF, SVG and PNG files."""
