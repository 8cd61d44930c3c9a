"""Role-playing statistics -> the figures of a unit."""

# Game holds this package's model, which is built on the pack's. Starting from that end avoids the circle.
import generator.pack.model  # noqa: F401
