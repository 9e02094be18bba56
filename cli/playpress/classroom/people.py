"""The pupils that a run is asked for."""

from pathlib import Path

from playpress.classroom.pupils import Roster, pupils_from_names
from playpress.classroom.roster import read_roster
from playpress.job.people import People


def roster_of(people: People) -> Roster:
    if people.roster:
        return read_roster(
            Path(people.roster), people.name_column, people.given_name, people.classes, people.classes_apart
        )
    if people.names:
        return pupils_from_names(people.names if isinstance(people.names, str) else ",".join(people.names))
    return Roster((), (), "")
