"""Which part of a name is printed, and when that is said to be a guess."""

import pytest

from playpress.base.diagnostics import InputError
from playpress.classroom.roster import read_roster
from support.rosters import warnings_of


def read(saved, content, which=None):
    roster = read_roster(saved(content), given_name=which)
    return [pupil.name for pupil in roster.pupils], [problem.message for problem in warnings_of(roster)]


@pytest.mark.parametrize(
    "heading",
    [
        "PREF",
        "Pref. Name",
        "PreferredFirstName",
        "Student's preferred name",
        "First name (preferred)",
        "Known As",
        "Goes by",
        "NICK",
        "Preferred name (optional)",
        "Nombre preferido",
        "Apodo",
        "Prénom d'usage",
        "Prénom usuel",
        "Rufname",
        "Spitzname",
    ],
)
def test_a_preferred_name_wins(saved, heading):
    content = f"SNUM,FIRST,LAST,{heading}\n1,Robert,Lind,Bobby\n2,Ada,Quill,\n3,Cy,Fern,N/A"
    assert read(saved, content) == (["Bobby", "Ada", "Cy"], [])


@pytest.mark.parametrize(
    "header",
    [
        "Student Surname;Student First Name",
        "Pupil's Last Name;Pupil's First Name",
        "Apellidos;Nombre",
        "Primer apellido;Nombre del alumno/a",
        "Apellido paterno;Nombre(s)",
        "Nom élève;Prénom élève",
        "Nom de l'élève;Prénom de l'élève",
        "Nom de famille;Prénom 1",
        "Name;Vorname",
        "Familienname des Kindes;Vornamen",
        "Schüler_Nachname;Schüler_Vorname",
        "longName;foreName",
    ],
)
def test_two_columns_in_four_languages(saved, header):
    content = f"{header}\nQuill;Sam\nFern;Sam\nvan Tolk;Mary Jane"
    assert read(saved, content) == (["Sam Q.", "Sam F.", "Mary Jane"], [])


@pytest.mark.parametrize(
    ("heading", "written"),
    [
        *(
            (heading, "{last} {first}")
            for heading in [
                "Surname Forename",
                "Last First",
                "Name (Last, First)",
                "Nom Prénom",
                "Nom et prénom de l'élève",
                "NOM - Prénom",
                "Apellidos y nombre",
                "Name, Vorname",
                "Nachname Vorname",
            ]
        ),
        *(
            (heading, "{first} {last}")
            for heading in [
                "Forename Surname",
                "First and last name",
                "Prénom Nom",
                "Nombre y apellidos",
                "Vor- und Nachname",
                "Schüler*in",
                "Name des Kindes",
            ]
        ),
        *((heading, "{last}, {first}") for heading in ("LastFirst", "Alumno/a", "Forename Surname")),
    ],
)
def test_one_column_in_either_order(saved, heading, written):
    pupils = [("Ada", "Quill"), ("Jean", "de la Tour"), ("Sam", "Fern"), ("Sam", "Oak")]
    rows = [f"{n};{written.format(first=first, last=last)}" for n, (first, last) in enumerate(pupils)]
    assert read(saved, "\n".join([f"No;{heading}", *rows])) == (["Ada", "Jean", "Sam F.", "Sam O."], [])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "Élève\nDE LA TOUR Jean\nLI Mei\nMcDONALD Cy\nLE Minh\nd'ORME Zoé\nvan TOLK Ben\nLE GALL ROUX Yann",
            "Jean Mei Cy Minh Zoé Ben Yann",
        ),
        ("Jean DE LA TOUR\nMei LI\nCy McDONALD\nZoé ROUX BLANC", "Jean Mei Cy Zoé"),
        ("JJ Quill\nAda M. Fern\nBen van der Tolk\nCy Oak Jr.\nAl Plum\nVan Nguyen", "JJ Ada Ben Cy Al Van"),
        ("Nombre y apellidos\nAna Roble Pino\nLuis de la Haya Olmo\nEva Fern", "Ana Luis Eva"),
        ("Apellidos y nombre\nRoble Pino Ana\nOlmo Sauce Luis", "Ana Luis"),
        ("Surname Forename\nQuill Ada M.\nTolk Ben", "Ada Ben"),
        ("Surname Forename\nVan Tolk Ben\nDe Eik Anna", "Ben Anna"),
        ("Name\nAda Oak\nBen Fern\nCy Tolk\nDOT QUILL\nEve Mac Ash", "Ada Ben Cy DOT Eve"),
        ("Name,Pref\nAda,Fish\nBen,Veg\nCy,Veg\nDot,Fish\nEve,Veg\nFay,Veg", "Ada Ben Cy Dot Eve Fay"),
        ("Nickname\n🦄\nNo", "🦄 No"),
        ("Nick\nAda\nBen", "Nick Ada Ben"),
        ("Ada Quill\nHoang Nguyen", "Ada Hoang"),
        ("Forename,Legal Forename,Surname\nBobby,Robert,Lind\n,Ada,Quill", "Bobby Ada"),
        ("Vornamen;Vorname;Name\nAda Marie;Ada;Quill\nBen Otto;Ben;Tolk", "Ada Ben"),
        ("Alumno/a;Primer apellido;Nombre\nRoble Pino, Ana;Roble;Ana\nOlmo, Luis;Olmo;Luis", "Ana Luis"),
        ("name;longName;foreName\nQuillAda;Quill;Ada\nTolkBen;Tolk;Ben", "Ada Ben"),
        ("Name,Nickname\nMary Jane Smith,MJ\nAda Quill,", "MJ Ada"),
    ],
)
def test_names_that_need_no_guess(saved, content, expected):
    assert read(saved, content) == (expected.split(), [])


def test_a_teacher_s_name_is_kept_whole(saved):
    assert read(saved, "Name\nAda Quill\nMrs Plum\nBen Tolk") == (["Ada", "Mrs Plum", "Ben"], [])


UNSURE = 'Name,Note\nAda Quill,"two\nlines"\nMary Jane Smith\nNguyễn Văn An\nFERN Dot Marie'


def test_every_guess_is_in_one_warning_with_its_row_and_the_cure(saved):
    (problem,) = warnings_of(read_roster(saved(UNSURE)))
    assert problem.message == (
        'guessed what to call 3 pupils: "Mary" for "Mary Jane Smith" (row 3), '
        '"An" for "Nguyễn Văn An" (row 4), "Dot Marie" for "FERN Dot Marie" (row 5)'
    )
    assert (problem.place.line, problem.place.row) == (4, 3)
    assert "--given-name" in problem.hint


@pytest.mark.parametrize(
    ("which", "expected"),
    [
        ("start", ["Ada", "Mary", "Nguyễn", "Dot"]),
        ("end", ["Quill", "Smith", "An", "Marie"]),
        ("double", ["Ada", "Mary Jane", "Văn An", "Dot Marie"]),
        ("whole", ["Ada Quill", "Mary Jane Smith", "Nguyễn Văn An", "FERN Dot Marie"]),
    ],
)
def test_a_choice_ends_the_guessing(saved, which, expected):
    assert read(saved, UNSURE, which) == (expected, [])


@pytest.mark.parametrize(
    ("which", "expected"),
    [("start", ["Mary", "Bobby"]), ("whole", ["Mary Jane Fern", "Bobby Lind"])],
)
def test_a_choice_holds_for_names_in_several_columns(saved, which, expected):
    assert read(saved, "First,Last,Pref\nMary Jane,Fern,\nRobert,Lind,Bobby", which) == (expected, [])


@pytest.mark.parametrize(
    ("content", "guess"),
    [
        ("Surname Forename\nTolk Ben\nQuill Fern Ada", '"Ada" for "Quill Fern Ada" (row 3)'),
        (
            "Nombre y apellidos\nEva Olmo Pino\nAna María Roble Pino",
            '"Ana" for "Ana María Roble Pino" (row 3)',
        ),
        ("Ada Quill\nLe Van An", '"An" for "Le Van An" (row 2)'),
        ("Ada Quill\nZhang Wei", '"Wei" for "Zhang Wei" (row 2)'),
        ("Ada Quill\nB. Tolk", '"B." for "B. Tolk" (row 2)'),
        ("Ada Quill\nBen Tolk EAL", '"Ben" for "Ben Tolk EAL" (row 2)'),
        ("Ada Q.\nMary Jane S.", '"Mary" for "Mary Jane S." (row 2)'),
        ("Ada\nBen\nMary Jane", '"Mary" for "Mary Jane" (row 3)'),
    ],
)
def test_other_guesses_are_said(saved, content, guess):
    assert read(saved, content)[1] == [f"guessed what to call 1 pupil: {guess}"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("QUILL Ada\nTOLK Ben\nFERN CY", "Ada Ben CY"),
        ("Élève\nROUX JEAN\nORME ANNE", "JEAN ANNE"),
        (
            "Alumno\nAbeto Pino Zoe\nÁlamo Olmo Ana\nHaya Roble Luis\nOlmo Haya Eva\nPino Sauce Pau",
            "Zoe Ana Luis Eva Pau",
        ),
    ],
)
def test_the_order_of_a_register_is_a_question(saved, content, expected):
    with pytest.raises(InputError, match="at the start or at the end") as caught:
        read(saved, content)
    assert "--given-name" in caught.value.diagnostics[0].hint
    assert read(saved, content, "end") == (expected.split(), [])
