"""The pupils that a run is asked for."""

from pathlib import Path

from playpress.base.job import People
from playpress.classroom.pupils import Roster, pupils_from_names


def roster_of(people: People) -> Roster:
    if people.roster:
        from playpress.classroom.roster import read_roster  # slow to import, for its patterns

        classes = [people.classes] if isinstance(people.classes, str) else people.classes
        return read_roster(
            Path(people.roster), people.name_column, people.given_name, classes, people.classes_apart
        )
    if people.names:
        return pupils_from_names(people.names if isinstance(people.names, str) else ",".join(people.names))
    return Roster(tuple(people.pupils))
