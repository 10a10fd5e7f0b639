"""Importing an IP log.

Reading goes `header` → `lines` (or `wide`) → `rows`, and needs no journal. `importing` then leaves
out what `earlier` finds to have been imported before, and gives the rest to `recorder`.
"""
