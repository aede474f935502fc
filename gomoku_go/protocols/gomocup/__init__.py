"""The Gomocup protocol: `server` makes our engine speak it, and `client` drives another's."""
