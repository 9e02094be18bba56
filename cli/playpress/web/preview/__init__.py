"""A local page that shows a project's pieces and sheets, and redraws them whenever a file is saved."""

from playpress.web.preview.server import serve

__all__ = ["serve"]
