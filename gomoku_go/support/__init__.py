"""What every layer may use: random numbers, atomics, spare memory, assets and translations."""
