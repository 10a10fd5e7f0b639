"""Tables in the files that people keep: CSV, a workbook or a Markdown note. See `reading`."""
