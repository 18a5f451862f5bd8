"""What the user declared: examples, concepts, templates and patterns."""
