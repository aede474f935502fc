"""How engines talk to other programs. Each protocol has a server and a client."""
