"""The Go Text Protocol: `server` makes our engine speak it, and `client` drives another's."""
