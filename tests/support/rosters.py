"""What a roster says of its list."""


def warnings_of(roster):
    return tuple(problem for problem in roster.problems if problem.severity == "warning")


def notes_of(roster):
    return {problem.code: problem for problem in roster.problems if problem.severity == "note"}
