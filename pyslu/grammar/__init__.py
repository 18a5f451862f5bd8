"""Compiles lists, rules, templates, patterns and the built-ins for the chart parser."""
