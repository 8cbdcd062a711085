"""From the bytes of a record to its statements, read as people type them."""
