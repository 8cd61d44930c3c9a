"""The pack's Markdown -> the pages of the booklet."""
