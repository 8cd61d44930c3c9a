"""The pages of start-here.pdf."""
