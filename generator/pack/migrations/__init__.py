"""What an earlier release stored -> what it means today. Nothing else in bagkit knows of earlier releases.

`words.py` is asked as a pack is loaded, `rules.py` as a rule is read, and `manifests.py` as an old kit is opened.
"""
