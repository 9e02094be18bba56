"""Serves a page to this computer alone: the port, the guards, and a clean stop."""
