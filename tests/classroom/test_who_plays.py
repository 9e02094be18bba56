"""Rows that are not this class's pupils: hidden ones, adults, leavers and other classes."""

import pytest

from playpress.base.diagnostics import InputError
from playpress.base.job import People
from playpress.classroom import seat
from playpress.classroom.roster import read_roster, roster_of
from support.pdfs import Pdf
from support.rosters import warnings_of

USERS = """sourcedId,status,dateLastModified,enabledUser,username,givenName,familyName,preferredGivenName
u1,,,true,p1,Ada,Quill,
u2,,,true,t1,Prue,Plum,
u3,,,false,p3,Cy,Gone,
u4,,,true,g1,Otto,Quill,
u5,,,true,p5,Benedict,Tolk,Ben
u6,,,true,x,Nobody,Known,
"""
ROLES = """sourcedId,status,dateLastModified,userSourcedId,roleType,role,orgSourcedId
r1,,,u1,primary,student,o1
r2,,,u2,primary,teacher,o1
r3,,,u3,primary,student,o1
r4,,,u4,primary,parent,o1
r5,,,u5,secondary,aide,o1
r6,,,u5,primary,student,o1
r7,tobedeleted,,u2,primary,student,o1
"""
YEAR = "Name,Class\nAda,2A\nBen,2B\nCy,2a\nDot,2 B\nEve,2A"


def read(path, **choices):
    roster = roster_of(People(roster=path, **choices))
    return [pupil.name for pupil in roster.pupils], [problem.message for problem in warnings_of(roster)]


def tables(groups):
    return {group.name: [pupil.name for pupil in group.pupils] for group in groups}


def test_oneroster_s_roles_are_read_from_beside_it(saved, tmp_path):
    (tmp_path / "roles.csv").write_text(ROLES)
    assert read(saved(USERS)) == (
        ["Ada", "Ben"],
        [
            'skipped everyone marked "teacher"',
            'skipped everyone marked "enabledUser: false"',
            'skipped everyone marked "parent"',
            "skipped everyone who has no role in roles.csv",
        ],
    )


@pytest.mark.parametrize("beside", [None, "Part,Actor\nWolf,Ben"])
def test_unknown_roles_are_a_question(saved, tmp_path, beside):
    if beside:
        (tmp_path / "roles.csv").write_text(beside)
    with pytest.raises(InputError, match="does not say who is a pupil"):
        read(saved(USERS))


@pytest.mark.parametrize(
    ("heading", "pupil", "other"),
    [
        ("Role", "Student", "Co-teacher"),
        ("Rol", "Alumno", "Profesora"),
        ("Estado Matrícula", "", "Trasladada"),
        ("Profil", "Élève", "Enseignant"),
        ("Rolle", "Schüler", "Lehrkraft"),
        ("Active", "Y", "N"),
        ("Withdrawn", "No", "Yes"),
        ("Enrollment Status", "Active", "Withdrawn"),
        *(("Status", "Active", gone) for gone in ("Dropped", "Unenrolled", "Moved", "Exited")),
        ("Enroll_Status", "0", "2"),
    ],
)
def test_adults_and_leavers_are_left_out_and_said(saved, heading, pupil, other):
    names, (said,) = read(saved(f"Name,{heading}\nAda,{pupil}\nPrue,{other}\nBen,{pupil}\nOtto,{other}"))
    assert names == ["Ada", "Ben"]
    assert said.startswith("skipped everyone")
    assert said.endswith("in rows 3, 5")


@pytest.mark.parametrize(
    "heading", ["Class", "Home_Room", "Section", "Reg Group", "Unidad", "Curso", "Classe", "Klasse"]
)
def test_several_classes_are_said_with_the_cure(saved, heading):
    (problem,) = warnings_of(read_roster(saved(YEAR.replace("Class", heading))))
    assert problem.message.endswith('2 classes, which are printed as one: "2A" (3 pupils), "2B" (2 pupils)')
    assert '--class "2A"' in problem.hint
    assert "--classes-apart" in problem.hint


@pytest.mark.parametrize(
    ("heading", "status"),
    [
        ("Status", "On hold"),
        ("Status", "?"),
        ("Enroll_Status", "-1"),
        ("Active", "soon"),
        ("Leaving date", "1/3/2026"),
    ],
)
def test_a_status_that_is_not_understood_is_a_question(saved, heading, status):
    with pytest.raises(InputError, match=f':3: it is not clear whether a pupil marked "{heading}: '):
        read(saved(f"Name,{heading}\nAda,\nBen,{status}"))


def test_one_class_gets_no_warning(saved):
    assert read(saved("Name,Year,Class\nAda,1,Owls\nBen,2,Owls\nCy,2,")) == (["Ada", "Ben", "Cy"], [])


@pytest.mark.parametrize("classes", [["2A", "2B"], ["2a, 2b"], "2A,2B"])
def test_choosing_every_class_lets_them_mix(saved, classes):
    assert read(saved(YEAR), classes=classes) == (["Ada", "Ben", "Cy", "Dot", "Eve"], [])


@pytest.mark.parametrize(
    "content",
    [
        YEAR,
        "Nombre;Grado;Sección\nAda;2;A\nBen;2;B\nCy;3;B\nDot;2;B",
        "Alumno;Curso;Unidad\nAda;2º de Primaria;2º A\nBen;2º de Primaria;2º B\nDot;2º de Primaria;2º B",
        "Class 2A\nAda\nCy\n\nClass 2B\nBen\nDot",
        "2A\nAda Quill\nCy Fern\n2B\nBen Tolk\nDot Oak",
        "Klasse 2b\nName;Vorname\nTolk;Ben\nOak;Dot\nKlasse 2c\nName;Vorname\nQuill;Ada",
    ],
)
def test_choosing_a_class(saved, content):
    assert read(saved(content), classes=["2b"])[0] == ["Ben", "Dot"]


def test_only_the_chosen_class_needs_initials_or_mending(saved):
    content = "First,Last,Class\nSam,Fern,2A\nSam,Oak,2B\n,Quill,2B\nCy,Tolk,"
    assert read(saved(content), classes=["2A"]) == (["Sam"], ["skipped everyone with no class"])


def test_classes_kept_apart_share_no_table(saved):
    roster = roster_of(People(roster=saved(YEAR), classes_apart=True))
    assert not warnings_of(roster)
    assert tables(seat(roster.pupils, 4, 2, 4)) == {"2A·1": ["Ada", "Cy", "Eve"], "2B·1": ["Ben", "Dot"]}


def test_each_class_may_have_a_group_of_the_same_name(saved):
    content = "Name,Class,Table\nAda,2B,Owls\nBen,2A,Owls\nCy,2B,Owls\nDot,2A,"
    groups = seat(roster_of(People(roster=saved(content), classes_apart=True)).pupils, None, 2, 4)
    assert tables(groups) == {"2A·Owls": ["Ben", "Dot"], "2B·Owls": ["Ada", "Cy"]}


@pytest.mark.parametrize(
    ("content", "choices", "cause", "cure"),
    [
        (YEAR, {"classes": ["2C"]}, 'no class "2C"', '"2A" (3 pupils), "2B" (2 pupils)'),
        (f"{YEAR}\nFay,#N/A", {"classes": ["2A"]}, ":7: .*#N/A", "Mend the formula"),
        ("Ada\nBen", {"classes": ["2A"]}, 'no class "2A"', "a column headed Class"),
        (f"{YEAR}\nFay,", {"classes_apart": True}, ":7: this pupil has no class", "Class"),
        (f"{YEAR}\nFay,2C", {"classes_apart": True}, ':7: .* class "2C" has fewer', "let the classes mix"),
        (YEAR, {"given_name": "middle"}, "not a choice", "start"),
    ],
)
def test_choices_that_cannot_be_followed(saved, content, choices, cause, cure):
    with pytest.raises(InputError, match=cause) as caught:
        seat(roster_of(People(roster=saved(content), **choices)).pupils, None, 2, 4)
    assert cure in caught.value.diagnostics[-1].hint


@pytest.mark.parametrize("choice", [{"classes": ["2A"]}, {"classes_apart": True}, {"given_name": "end"}])
def test_a_roster_s_options_need_one(choice):
    with pytest.raises(InputError, match="without a roster"):
        People(names=["Ada"], **choice)


def test_the_flags_reach_the_playmats(cli, write):
    write("year.csv", "Name,Class\nQuill Ada,2A\nTolk Ben,2B\nFern Cy,2A\nOak Dot,2C")
    flags = "--class 2A --class 2B --classes-apart --given-name end --group-size 4 --json"
    assert cli("kingdom", "playmat", "--roster", "year.csv", *flags.split()).json["warnings"] == []
    pdf = Pdf("output/kingdom-playmat.pdf")
    for page, (name, table) in enumerate([("Ada", "2A·1"), ("Cy", "2A·1"), ("Ben", "2B·1")]):
        assert name in pdf.text(page)
        assert table in pdf.text(page)
    assert not any(word in pdf.text() for word in ("Dot", "Quill", "Tolk", "Fern"))
