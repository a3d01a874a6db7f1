"""The way from files to printed parts, end to end."""
