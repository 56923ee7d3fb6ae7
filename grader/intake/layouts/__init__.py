"""One module for each way that a class download is laid out.

Each has `recognise(items, roster_ids)`, which answers None if the download is not of its kind.
"""
