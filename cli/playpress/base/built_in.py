"""The games that come with playpress: each folder of `layouts/` that has a kit.yaml."""

from playpress.base.files import LAYOUTS

KIT = "kit.yaml"


def built_in_games() -> list[str]:
    return sorted(path.parent.name for path in LAYOUTS.glob(f"*/{KIT}"))
