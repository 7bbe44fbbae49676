"""XLSX, CSV, TSV and JSON Lines files, as people save them, read as rows of text."""

from bedside_sheets.reading import read_tables, tables_in
from bedside_sheets.table import Header, Row, Table, find_header

__all__ = ["Header", "Row", "Table", "find_header", "read_tables", "tables_in"]
