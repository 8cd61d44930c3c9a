"""The jobs that are built on the pipeline, such as odds, diff, play and share."""
