"""The campaign as one HTML page that needs no server and no network."""

from projections.site.page import Page, publish

__all__ = ["Page", "publish"]
