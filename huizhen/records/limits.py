"""How much of a record is worth reading, beside the limits that hold for any file."""

MAX_VALUES = 2_500_000
"""JSON values or XML tags. A tiny value costs far more in memory than in the file."""
MAX_RESOURCES = 100_000
MAX_LIST_ITEMS = 1_000
"""Codings, names and the like in one resource. A resource with more is skipped."""
MAX_XML_DEPTH = 100
MAX_RESOURCE_DEPTH = 8
"""Bundles within Bundles, and contained resources."""
