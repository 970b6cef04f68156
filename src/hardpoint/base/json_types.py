"""The types of plain data."""

from typing import Any

Json = dict[str, Any]
