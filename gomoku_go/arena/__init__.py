"""Sets the engine to play many games: matches, benchmarks, puzzles and fitting."""
