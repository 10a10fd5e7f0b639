"""Importing an IP log.

Reading goes from `header` to `lines` to `rows`, and needs no journal. `importing` then leaves
out what `earlier` finds to have been imported before, and gives the rest to `recorder`.
"""
