"""The rules of each game, and nothing about playing well."""
