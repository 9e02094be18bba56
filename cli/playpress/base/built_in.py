"""The games that come with playpress: each folder of `layouts/` that has a kit.yaml."""

from playpress.base.files import LAYOUTS

KIT = "kit.yaml"


def built_in_games() -> list[str]:
    return sorted(path.parent.name for path in LAYOUTS.glob(f"*/{KIT}"))


def summary_of(game: str) -> str:
    """A line for the list of commands. It is taken as written, since reading the whole kit is slow."""
    import yaml

    kit = yaml.load((LAYOUTS / game / KIT).read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return f"Print {kit['title']}: {kit['about'][0].lower()}{kit['about'][1:]}"
