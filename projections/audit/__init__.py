"""Deciding every recorded command again, and comparing."""

from projections.audit.auditor import audit
from projections.audit.other_rules import Divergence, WhatIf, what_if
from projections.audit.report import Audit, Finding, Note

__all__ = ["Audit", "Divergence", "Finding", "Note", "WhatIf", "audit", "what_if"]
