"""`playpress games`."""

from playpress import api
from playpress.commands.console import say
from playpress.commands.flags import GameNames, Json
from playpress.commands.kit_flags import described, flag_for, has_flag, metavar_of
from playpress.commands.summary import print_json, reporting_errors
from playpress.kit.listing import GameInfo


def games(named: GameNames = None, json: Json = False) -> None:
    """Examples:

    playpress games

    playpress games my-game --json
    """
    with reporting_errors(json):
        found = api.list_games(*named or ())
    if json:
        print_json({"games": [game.as_json() for game in found]})
        return
    for game in found:
        _show(game)
    say("To print one:  playpress print GAME [PART]... [--OPTION VALUE]...")


def _show(game: GameInfo) -> None:
    fewest, most = game.players
    players = f"{fewest} or more" if most is None else f"{fewest} to {most}" if most > fewest else str(most)
    facts = [
        f"{players} players",
        game.ages and f"ages {game.ages}",
        game.minutes and f"{game.minutes} minutes",
    ]
    say(f"{game.name}: {game.title}", bold=True)
    for line in filter(None, [game.about, ", ".join(filter(None, facts))]):
        say(f"  {line}")
    rows = [(part.name, part.help + (" (only when named)" if part.extra else "")) for part in game.parts]
    rows += [(f"--preset {preset.name}", preset.help) for preset in game.presets]
    rows += [(f"--theme {theme.name}", theme.title) for theme in game.themes]
    for each in game.options:
        name = each.column or each.name
        rows.append(
            (f"{flag_for(name)} {metavar_of(each)}" if has_flag(name) else f"--set {name}=", described(each))
        )
    rows += [(f"--picture {slot.name}=", slot.help) for slot in game.pictures]
    widest = max(len(name) for name, _ in rows) + 2
    for name, about in rows:
        say(f"    {name:<{widest}}{about.strip()}".rstrip())
    say()
