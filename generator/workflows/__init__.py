"""The jobs that are built on the pipeline: odds, diff, watch, share and new."""
