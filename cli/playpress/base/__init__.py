"""What every stage stands on: problems with their places, limits, millimetres, and safe reading and writing."""
