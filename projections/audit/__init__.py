"""Deciding every recorded command again, and comparing."""

from projections.audit.auditor import audit
from projections.audit.report import Audit, Finding, Note

__all__ = ["Audit", "Finding", "Note", "audit"]
