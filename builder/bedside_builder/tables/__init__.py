"""XLSX, CSV, TSV and JSON Lines files, as people save them, read as rows of text."""

from bedside_builder.tables.reading import read_tables
from bedside_builder.tables.table import Header, Row, Table, find_header

__all__ = ["Header", "Row", "Table", "find_header", "read_tables"]
