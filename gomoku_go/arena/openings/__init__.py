"""Short, even starts for matches, so that games differ and neither colour has won already."""
