"""What every layer may use: random numbers, atomics, assets and translations."""
