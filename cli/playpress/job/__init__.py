"""What a run is asked for (paper, ink, players), and the report that it gives back."""
