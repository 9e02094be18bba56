"""`playpress calibrate` and `playpress config`."""

from dataclasses import replace
from pathlib import Path

from playpress.base import config_file
from playpress.base.report import Report, WrittenFile
from playpress.base.settings import Output, PrintSettings
from playpress.commands.console import say
from playpress.commands.flags import Force, Json, Open, Out, Remembered
from playpress.commands.summary import finish, print_json, reporting_errors


def calibrate(
    remembered: Remembered,
    out: Out = Path("output"),
    force: Force = False,
    open: Open = False,
    json: Json = False,
) -> None:
    """Hold it to the light, read off --flip and --back-offset, and keep them:

    playpress config --flip long --back-offset 1.5,-0.5
    """
    from playpress import api

    with reporting_errors(json):
        settings = remembered.settings()
        report = api.calibrate(settings, Output(out, force=force))
    finish(report, replace(settings, two_sided=True, flip="long"), json, open)


def config(remembered: Remembered, json: Json = False) -> None:
    """Examples:

    playpress config --paper letter --ink saver

    playpress config
    """
    with reporting_errors(json):
        changes = remembered.changes()
        written = (WrittenFile(config_file.remember(changes)),) if changes else ()
        settings = PrintSettings(**config_file.remembered())
    current = {key: getattr(settings, key) for key in config_file.KEYS}
    if json:
        print_json({**Report(written).as_json(), "settings": current})
        return
    say(f"{'Saved in' if written else 'The config file is'} {config_file.config_path()}", bold=True)
    current["back_offset"] = "{:g},{:g}".format(*settings.back_offset)
    for key, value in current.items():
        say(f"  --{key.replace('_', '-'):<13}{'the default' if value is None else value}")
