import random

import openpyxl
import pytest

from playpress.base.diagnostics import InputError, LimitError
from playpress.classroom import pupils_from_names, read_words
from playpress.classroom.roster import read_roster
from support.rosters import notes_of, warnings_of

CLASS = [("Ada", "Quill"), ("Zoë", "Fenwick"), ("Ada", "Brambles"), ("Ben", "van Tolk")]
PRINTED = ["Ada Q.", "Zoë", "Ada B.", "Ben"]


def listed(header, row, footer=""):
    rows = (row.format(first=first, last=last, n=n) for n, (first, last) in enumerate(CLASS, 1))
    return "\n".join([header, *rows, footer]).lstrip("\n")


def names(roster):
    return [pupil.name for pupil in roster.pupils]


WAYS = {
    "plain": listed("", "{first} {last}"),
    "headed": listed("Name", "{first} {last}"),
    "last, first": listed("", "{last}, {first}"),
    "headed last, first": listed("Pupil", "{last}, {first}"),
    "quoted last, first": listed("", '"{last}, {first} J."'),
    "numbered": listed("", "{n}. {first} {last}"),
    "titled": listed("Class 4B, autumn\n", "{first} {last}"),
    "titled last, first": listed("Class list", "{last}, {first}"),
    "title and header": listed("Students\nTeacher:,Mx Plum\nFIRST NAME,LAST NAME", "{first},{last}"),
    "addresses": listed("", "{first} {last} <p{n}@school.example>"),
    "name and surname": listed("Name;Surname", "{first};{last}"),
    "french": listed("Nom;Prénom", "{last};{first}"),
    "student is the id": listed("Student,Name", "900{n},{first} {last}"),
    "canvas": listed(
        "Student,ID,SIS Login ID,Section,Quiz (12)\n,,,,Manual Posting\n    Points Possible,,,,10",
        '"{last}, {first}",900{n},p{n}@school.example,4B,#N/A',
        '"Student, Test",9999,abc,4B,',
    ),
    "canvas split": listed(
        "LastName,FirstName,ID\n    Points Possible,,", "{last},{first},900{n}", "Student,Test,9"
    ),
    "classroom": listed(
        "Last Name,First Name,Email Address,Quiz\nPoints,,,10", "{last},{first},p{n}@s.example,87"
    ),
    "oneroster": listed(
        "\ufeffsourcedId,status,role,username,givenName,familyName,preferredGivenName\n1,,teacher,t,Ada,Plum,",
        "900{n},active,student,p{n},{first},{last},",
        "2,tobedeleted,student,x,Cy,Gone,",
    ),
    "powerschool": listed("Student_Number\tFirst_Name\tLast_Name\tHome_Room", "900{n}\t{first}\t{last}\t4B"),
    "sims": listed(
        "Legal Surname,Legal Forename,Preferred Surname,Preferred Forename", "Other,Formal,{last},{first}"
    ),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_each_way_of_saving_gives_the_same_pupils_and_nothing_more(saved, way, encoding):
    roster = read_roster(saved(WAYS[way].replace("\n", "\r\n").encode(encoding, "ignore")))
    assert names(roster) == PRINTED
    assert [(p.group, p.place.text) for p in roster.pupils] == [(None, name) for name in PRINTED]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Class 4B"], [], ["Forename", "Surname", "Table"], *([*name, 2] for name in CLASS)]:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    roster = read_roster(tmp_path / "class.xlsx")
    assert names(roster) == PRINTED
    assert (roster.pupils[0].group, roster.pupils[0].place.line) == ("2", 4)
    assert (
        notes_of(roster)["names-from-columns"].message == 'The names were taken from the column "Forename".'
    )


def test_what_was_skipped_is_said(saved):
    assert [(w.place.line, w.message) for w in warnings_of(read_roster(saved(WAYS["canvas"])))] == [
        (2, "skipped a row with no name"),
        (3, 'skipped the row "Points Possible", which is not a pupil'),
        (8, 'skipped the row "Student, Test", which is not a pupil'),
    ]
    assert 'marked "teacher"' in warnings_of(read_roster(saved(WAYS["oneroster"])))[0].message


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Ada Smith\nAda Smyth\nada Jones", ["Ada Smi.", "Ada Smy.", "ada J."]),
        ("Ada Lee\nAda Leeson\nAda", ["Ada Lee", "Ada Lees.", "Ada"]),
        ("Ben O'Dell\nBen O'Toole", ["Ben O'D.", "Ben O'T."]),
        ("Ada L.\nAda B.\nBen K.", ["Ada L.", "Ada B.", "Ben"]),
        ("प्रिया श्रीधर\nप्रिया कुमार", ["प्रिया श्री.", "प्रिया कु."]),
        ("Ada Ọ̀ṣun\nAda Bell", ["Ada Ọ̀.", "Ada B."]),
        ("佐藤 美咲\n鈴木 太郎\n王小明", ["美咲", "太郎", "王小明"]),
        ("QUILL Ada\nVAN TOLK Ben", ["Ada", "Ben"]),
        ("Ada 🦄 Quill\nBen Tolk (new)", ["Ada 🦄", "Ben"]),
        ('"Tolk, Jr., Ben"\n"Quill, Mary Jane"', ["Ben", "Mary Jane"]),
        ("Mary Jane\nAda\nBen\nCy", ["Mary Jane", "Ada", "Ben", "Cy"]),
        ("Ada\n\nBen\nNone\nTrue", ["Ada", "Ben", "None", "True"]),
        ("Ada, Zoë, Ben", ["Ada", "Zoë", "Ben"]),
        ("Ada", ["Ada"]),
        ("Miss QUILL", ["Miss QUILL"]),
        ("Miss Ada Quill\nMiss Dot Fern\nMaster Ben Tolk", ["Ada", "Dot", "Ben"]),
        ("Name,Nickname\nBenedict Tolk,Ben\nAda Quill,\nBen Fern,", ["Ben T.", "Ada", "Ben F."]),
        ("Name,Surname\nAda Quill,Quill\nMary Jane,Fern", ["Ada", "Mary Jane"]),
        ("Name,Age\nAda,7\nName,Age\nBen,8", ["Ada", "Ben"]),
    ],
)
def test_only_as_much_of_a_name_as_is_needed(saved, content, expected):
    assert names(read_roster(saved(content))) == expected


def test_pupils_with_one_full_name_are_kept_apart(saved):
    roster = read_roster(saved("Ada Quill\nAda Fern\nAda Quill"))
    assert names(roster) == ["Ada Q. 1", "Ada F.", "Ada Q. 2"]
    assert [(w.place.line, "same name" in w.message) for w in warnings_of(roster)] == [(3, True)]


@pytest.mark.parametrize(
    ("content", "choice", "columns"),
    [
        ("Helper,Reader\nCy,Ada\nDot,Ben", "reader", '1 "Helper", 2 "Reader"'),
        ("Name,Student\nCy,Ada\nDot,Ben", "2", '1 "Name", 2 "Student"'),
        ("Quill,Ada\nTolk,Ben", "2", '1 "Quill", 2 "Ada"'),
        ("101,Ada\n102,Ben", "2", '1 "101", 2 "Ada"'),
        ("Ada, red\nBen, blue", "1", '1 "Ada", 2 "red"'),
        ("Ada,student\nBen,student", "1", '1 "Ada", 2 "student"'),
        ("Who,Mark\nAda,81\nBen,82", "who", '1 "Who", 2 "Mark"'),
        ("Surname,Who\nQuill,Ada\nTolk,Ben", "Who", '1 "Surname", 2 "Who"'),
    ],
)
def test_an_unclear_column_is_asked_for(saved, content, choice, columns):
    with pytest.raises(InputError, match="which column") as caught:
        read_roster(saved(content))
    assert "--name-column" in caught.value.diagnostics[0].hint
    assert columns in caught.value.diagnostics[0].hint
    assert names(read_roster(saved(content), choice)) == ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("content", "column", "cause"),
    [
        ("Name\n", None, "no pupil"),
        ("a@school.example\nb@school.example", None, "no pupil's name"),
        ("Name,Email\nAda,a@school.example", "email", "no pupil's name"),
        ("Name,Age\nAda,7", "Nome", 'no column "Nome"'),
        ("Name,Age\nAda,7", "3", 'no column "3"'),
        ("First,Last\nAda,Quill\n,Tolk", None, ":3: this pupil has no first name"),
        ("Name,Group\nQuill, Ada,1", None, "3 cells"),
        ("Name\nAda\n#REF!", None, "#REF!"),
        ("Name\nAda\n#DIV/0!", None, "#DIV/0!"),
        ('Name\n"Ada\nBen\nCy"\nDot', None, "several lines"),
    ],
)
def test_bad_rosters(saved, content, column, cause):
    with pytest.raises(InputError, match=cause):
        read_roster(saved(content), column)


def test_the_limit_on_names(saved):
    assert len(set(names(read_roster(saved("Name\n" + "Ada\n" * 5000))))) == 5000
    with pytest.raises(LimitError, match="5,001 entries"):
        read_roster(saved("Name\n" + "Ada\n" * 5001))
    with pytest.raises(LimitError):
        pupils_from_names("Ada," * 5001)


def test_typed_names():
    assert names(pupils_from_names(" Ada  Quill, Zoe\u0308,,007")) == ["Ada Quill", "Zoë", "007"]
    assert names(pupils_from_names("Ada,Ada 1,Ada")) == ["Ada 2", "Ada 1", "Ada 3"]
    with pytest.raises(InputError, match="is empty"):
        pupils_from_names(" , ")


def test_any_list_gives_distinct_names_and_words_or_a_diagnostic(saved):
    chance = random.Random(1)
    pieces = [
        *'\n\n\n,,;  "().-#:',
        "Ada",
        "ada",
        "QUILL",
        "Name",
        "Last",
        "Word",
        "Group",
        "Pref",
        "Class 2A",
        "N/A",
        "de ",
        "9001",
        "a@b.example",
    ]
    read = 0
    for _ in range(500):
        path = saved("".join(chance.choices(pieces, k=chance.randrange(25))))
        for reader in (lambda p: names(read_roster(p)), lambda p: read_words(p).words):
            try:
                found = reader(path)
            except InputError:
                continue
            read += 1
            assert all(found), path.read_text()
            assert len({each.casefold() for each in found}) == len(found)
    assert read > 300


@pytest.mark.parametrize("heading", ["", "Name\n", "Student\n"])
def test_an_order_that_nothing_shows_is_noted_once_with_its_cure(saved, heading):
    path = saved(f"{heading}Quill Ada\nTolk Ben")
    roster = read_roster(path)
    assert (names(roster), warnings_of(roster)) == (["Quill", "Tolk"], ())
    said = notes_of(roster)["given-name-first"]
    assert said.message == 'First names were taken to come first: "Quill" for "Quill Ada".'
    assert said.hint == "If surnames do, add --given-name end."
    cured = read_roster(path, given_name="end")
    assert names(cured) == ["Ada", "Ben"]
    assert notes_of(cured).keys() <= {"names-from-columns"}


@pytest.mark.parametrize(
    "content",
    [
        "Ada\nBen",
        "Ada Q.\nBen T.",
        "QUILL Ada\nTOLK Ben",
        "Ada QUILL\nBen TOLK",
        'LastFirst\n"Quill, Ada"\n"Tolk, Ben"',
        "Forename Surname\nAda Quill\nBen Tolk",
        "Surname Forename\nQuill Ada\nTolk Ben",
        "Name,Surname\nAda Quill,Quill\nBen Tolk,Tolk",
        "Name,Known as\nQuill Adeline,Ada\nTolk Benedict,Ben",
    ],
)
def test_an_order_that_the_list_shows_needs_no_note(saved, content):
    roster = read_roster(saved(content))
    assert names(roster) == ["Ada", "Ben"]
    assert notes_of(roster).keys() <= {"names-from-columns"}


NOT_NAMES = [
    ("2017-03-04", "2016-11-30"),
    ("4/3/2017", "30.11.16"),
    ("2017-03-04T00:00:00Z", "11/30/2016 1:00 PM"),
    ("4 March 2017", "1st of May 2016"),
    ("04-Mar-17", "30-Nov"),
    ('"Saturday, March 4, 2017"', '"Nov 30, 2016"'),
    ("4 de marzo de 2017", "1er août 2016"),
    ("4. März 2017", "30. Dez. 2016"),
    ("S9001", "S9002"),
    ("a@school.example", "b@school.example"),
]


@pytest.mark.parametrize(("one", "other"), NOT_NAMES)
def test_a_column_with_no_names_is_no_class_whatever_heads_it(saved, one, other):
    with pytest.raises(InputError, match="no pupil's name"):
        read_roster(saved(f"Born\n{one}\n{other}"), "Born")


def test_pupils_may_be_called_after_months(saved):
    content = "1. April\n2. May\n3. June Tolk 9001\n4 August\nMai-Lin\nJan"
    assert names(read_roster(saved(content))) == ["April", "May", "June Tolk", "August", "Mai-Lin", "Jan"]


@pytest.mark.parametrize(
    "content",
    [
        "Student ID,Medical\n101,Epilepsy\n102,Nut allergy\n103,Asthma",
        "Roll,Condition\n101,Epilepsy\n102,Asthma",
        "101,Epilepsy\n102,Asthma",
        "Gender\nFemale\nMale\nFemale",
        "Born\nMarch 4, 2017\nMay 12, 2016",
        "Girl\nBoy\nBoy\nGirl\nGirl\nBoy\nGirl",
    ],
)
def test_a_list_in_which_nothing_means_a_name_is_a_question(saved, content):
    with pytest.raises(InputError, match="which column"):
        read_roster(saved(content))


def test_a_few_namesakes_are_no_question(saved):
    assert len(read_roster(saved("Reg\nSam\nAda\nSam\nAda\nCy\nDi\nEd")).pupils) == 8


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_the_reading_of_commas_is_said(saved, heading):
    roster = read_roster(saved(f"{heading}Ada, Ben\nCy, Di\nVale, Eli Jr."))
    assert names(roster) == ["Ben", "Di", "Eli"]
    assert 'read as "surname, given name": "Ben" for "Ada, Ben"' in notes_of(roster)["surname-first"].message


@pytest.mark.parametrize(
    "content",
    [
        "Name\nAda Quill\nCy Oak\nEd, Flo",
        "Name\nQuill, Ada\nOak, Cy\nEd, nut allergy",
        "Ada\nBo\nCy\nEd, Flo",
    ],
)
def test_a_comma_unlike_the_rest_is_a_question(saved, content):
    with pytest.raises(InputError, match=r':4: "Ed, .*" may be a surname and a given name, or'):
        read_roster(saved(content))


@pytest.mark.parametrize("written", ["Ed; EpiPen", "Ed / nut allergy", "Ed: ADHD"])
@pytest.mark.parametrize("heading", ["Name", "First name"])
def test_a_name_with_another_separator_is_a_question(saved, heading, written):
    with pytest.raises(InputError, match="or a name and something else"):
        read_roster(saved(f"{heading}\nAda\nBo\nCy\n{written}"))


def test_a_note_beside_a_name_is_no_part_of_it(saved):
    content = "Name\nAda Quill (EpiPen)\nBen Smith - ADHD\nSam Fox*\nSam - IEP\nDi Fox 2019-03-04\nCy*"
    assert names(read_roster(saved(content))) == ["Ada", "Ben", "Sam F.", "Sam", "Di", "Cy"]


def test_cells_that_are_guarded_as_formulas(saved):
    (mira,) = read_roster(saved('="Pupil ID",="First Name",="Table"\n="0012",="Mira",="1"')).pupils
    assert (mira.name, mira.group) == ("Mira", "1")


@pytest.mark.parametrize(
    ("first", "second", "printed"),
    [
        ("Red table", "Blue table", ["Red table", "Blue table"]),
        ("Table 1:", "Table 2:", ["Table 1", "Table 2"]),
        ("Low group", "High group", ["2", "1"]),
    ],
)
def test_lines_that_open_a_table(saved, first, second, printed):
    roster = read_roster(saved(f"{first}\nAda\nBen\n\n{second}\nDi\nEd"))
    assert (names(roster), warnings_of(roster)) == (["Ada", "Ben", "Di", "Ed"], ())
    assert [pupil.group for pupil in roster.pupils] == [printed[0]] * 2 + [printed[1]] * 2


def test_one_such_line_is_a_title(saved):
    pupils = read_roster(saved("Reading group\nAda\nAna Mesa\nCy\nDi")).pupils
    assert [(pupil.name, pupil.group) for pupil in pupils] == [
        (name, None) for name in ("Ada", "Ana Mesa", "Cy", "Di")
    ]


@pytest.mark.parametrize("typed", ["class.csv", "Ada,lists/2B.XLSX"])
def test_a_file_is_no_player(typed):
    with pytest.raises(InputError, match="names a file") as caught:
        pupils_from_names(typed)
    assert "--roster" in caught.value.diagnostics[0].hint


@pytest.mark.parametrize(
    "written", ["Ben (left)", "Ben Tolk [moved 3/4]", "Ben - withdrawn", "Mx Plum (teacher)"]
)
def test_a_status_beside_a_name_is_a_question(saved, written):
    with pytest.raises(InputError) as caught:
        read_roster(saved(f"Ada\nCy\n{written}"))
    assert [(each.code, each.place.line) for each in caught.value.diagnostics] == [("status-unclear", 3)]


def test_a_status_in_a_name_or_an_address_is_none(saved):
    assert names(read_roster(saved("Ada Parent\nBen Ta <staff@school.example>"))) == ["Ada", "Ben"]


def test_a_row_that_is_too_long_is_named_without_its_private_cells(cli, write):
    write("class.csv", "Name,Notes\nAda,\nBo,asthma,inhaler in the office\n")
    said = cli("kingdom", "--roster", "class.csv", status=1).err
    assert "class.csv:3: this row has 3 cells" in said
    assert "asthma" not in said
