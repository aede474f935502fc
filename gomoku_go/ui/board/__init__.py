"""Wood, stones and the marks on them, generated for the current size."""
