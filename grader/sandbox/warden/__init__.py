"""The warden: a small single-threaded process that starts, watches and ends one run at a time.

Being apart from the grader, it can fork safely and cheaply, and is still there to clean up when
the grader is killed. It is started as a top-level package so as to load nothing else of ours:
imports here are relative, and keep to the quickest parts of the standard library.
"""
