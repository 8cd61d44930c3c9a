"""What an earlier release stored -> what it means today. Nothing else in bagkit knows of earlier releases.

`rules.py` runs as a rule is read, and `manifests.py` as an old kit is opened.
"""
