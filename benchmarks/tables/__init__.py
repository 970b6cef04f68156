"""Each module here is one table: its docstring is the title, and it has `HEADINGS` and `rows(plan)`."""
