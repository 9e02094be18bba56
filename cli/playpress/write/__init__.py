"""Writes the scene as PDF, SVG or PNG. Each format is imported only when it is asked for."""
