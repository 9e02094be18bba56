"""What the headings of school systems' exports mean, in English, Spanish, French and German."""

import re
import unicodedata
from typing import NamedTuple

from playpress.tables import column_key

NAME_MEANINGS = ("preferred", "given", "full")

# Every pattern here is matched against `normalised` text.
_SPANISH_PUPIL = "alumn(?:osas|ado|oa|[oa]s?)|estudiantes?"
_PUPIL = (
    f"(?:children|(?:student|pupil|child|learner|player|kid)s?|{_SPANISH_PUPIL}"
    "|(?:eleve|enfant|etudiante?)s?|sc?hue?ler(?:innen|in|s)?|kindes)"
)
_BARE_NAME = "(?:names?|nom|nombres?|nome|naam|namn|navn)"
_GIVEN = "(?:(?:first|given|fore|christian)names?|first|fname|prenoms?|vornamen?|(?:primer)?nombres?)"
_FAMILY = "(?:(?:last|family|sur)names?|last|lname|nom|nomdefamille|nachname|familienname|zuname|apellidos?)"
_AND = "(?:and|y|et|und)?"
_FAMILY_FIRST = f"(?:full)?(?:name)?(?:{_FAMILY}|name){_AND}{_GIVEN}(?:middle|mi?|middlename)?"
_GIVEN_FIRST = f"(?:name)?(?:{_GIVEN}|vor){_AND}(?:{_FAMILY}|name)"
_PATTERNS = {
    "preferred": "(?:(?:preferred|prefered|pref|chosen|usual)(?:first|given|fore|f)?(?:name)?"
    "|(?:first|given|fore)?namepreferred|nick|nickname|knownas|goesby|(?:likestobe)?called|nameused"
    "|nombre(?:preferido|elegido|sentido|social|deuso|usual)|apodo"
    "|prenom(?:dusage|usuel|prefere|choisi)|surnom"
    "|(?:ruf|spitz|wunsch|bevorzugter(?:vor)?)name)(?:optional|ifany|ifdifferent)?",
    "given": f"(?!nombre)(?:legal)?{_GIVEN}|nombredepila|1erprenom|prenom1|voornaam|fornamn|fornavn|imie|имя",
    "preferred_family": "(?:preferred|pref|chosen)(?:last|family|sur)(?:name)?|nomdusage",
    "full": f"(?:full|display|sortable|legal)?{_BARE_NAME}|nombrecompleto|nomcomplet|vollstandigername"
    f"|{_FAMILY_FIRST}|{_GIVEN_FIRST}|姓名|氏名|名前|",
    "family": f"(?:legal)?{_FAMILY}|(?:primer|1er)apellido|apellido(?:1|paterno)|nomdenaissance"
    "|longname|langname|cognome|sobrenome|achternaam|efternamn|nazwisko|фамилия",
    "table": "(?:table|tablegroup)(?:name|number|no)?|ilot|tisch(?:gruppe)?|mesa",
    "group": "(?:group|team)(?:name|number|no)?|groupe|equipe|gruppe|grupo|equipo",
    "class": "(?:class|section|homeroom|form)(?:name)?|reg|(?:reg|registration|tutor|form)(?:group|class)"
    "|(?:libelle)?classe|division|klassen?(?:name)?|clase|unidad|seccion|aula",
    "course": "curso",
    "year": "(?:nc)?year(?:group)?|gradelevel|grado|niveau|jahrgang|(?:jahrgangs|klassen)?stufe",
    "role": "roles?|usertype|(?:enrol+(?:ment)?|registration|roll|account|user)?status|enrol+ment"
    "|rol|perfil|estado(?:de)?(?:matricula)?|statut|profil|rolle",
    "enabled": "enableduser|(?:is)?(?:enabled|active|enrolled)|activo|actif|aktiv",
    "gone": "(?:is)?(?:withdrawn|dropped|inactive|leaver)|(?:dateof)?(?:leaving|withdrawal)(?:date)?",
    "other": "gender|sex[eo]?|genero|geschlecht|medical.*|allerg.*|diet.*|lunch|notes?|comments?|ethnicity"
    "|born|dob|(?:dateof)?birth(?:date|day)?",
    "oneroster_id": "sourcedid",
}
_HEADING = re.compile("|".join(f"(?P<{meaning}>{pattern})" for meaning, pattern in _PATTERNS.items()))
# The headings of a word list.
WORDS = re.compile(
    "(?:spelling|sight|class|vocabulary|vocab|key)?words?|wordlist|spellings"
    "|mots?|(?:lern|merk)?worter|palabras?"
)
# Each could be one of the words, so it is a heading only beside other columns.
WORDS_BESIDE_OTHERS = re.compile("spelling|vocabulary|vocab|terms?|wort|vocabulaire|vocabulario|vokabeln?")
_OWNER = re.compile(f"^{_PUPIL}|(?:of|ofthe|de|del|dela|du|des)?{_PUPIL}$")
_FORMAL = "legal.*|forenames|prenoms|vornamen"
_SPANISH = f"nombre|apellido|{_SPANISH_PUPIL}"
_FRENCH = "^nom|eleve|etudiant"
_TITLE = re.compile(
    r"\b(?:class|roster|register|list|year|grade|room|period|term|school|export(?:ed)?|report|pupils|students"
    r"|teacher|mrs?|ms|miss|clase|lista(?:do)?|curso|grupo|colegio|classe|liste|école|klasse(?:nliste)?"
    r"|schuljahr|(?:grund)?schule)\b|:|^#",
    re.IGNORECASE,
)


class NameStyle(NamedTuple):
    """How a list writes whole names."""

    is_family_first: bool = False
    family_names: int = 1
    # French and Spanish registers often lead with the family name, and do not say so.
    may_be_a_register: bool = False
    is_order_stated: bool = False


def normalised(text: str) -> str:
    """The form in which headings are compared: "Given Name", "givenName" and "given_name" are the same."""
    plain = unicodedata.normalize("NFKD", column_key(text[:200]))
    return "".join(sign for sign in plain if sign.isalnum())


def meaning(heading: str) -> str | None:
    match = _HEADING.fullmatch(_without_owner(heading)) if normalised(heading) else None
    return match and match.lastgroup


def name_style(heading: str) -> NameStyle:
    key, core = normalised(heading), _without_owner(heading)
    is_spanish = bool(re.search(_SPANISH, key))
    is_family_first = bool(re.fullmatch(_FAMILY_FIRST, core))
    is_order_stated = is_family_first or bool(re.fullmatch(_GIVEN_FIRST, core))
    may_be_a_register = not is_order_stated and (is_spanish or bool(re.search(_FRENCH, key)))
    return NameStyle(is_family_first, 2 if is_spanish else 1, may_be_a_register, is_order_stated)


def is_bare_name(heading: str) -> bool:
    """A plain "Name", "Nom" or "Nombre" is whichever part of a name the next column is not."""
    return bool(re.fullmatch(_BARE_NAME, _without_owner(heading)))


def is_formal(heading: str) -> bool:
    """Whether it is the name for certificates, which gives way to a plainer one."""
    return bool(re.fullmatch(_FORMAL, _without_owner(heading)))


def reads_like_a_title(text: str) -> bool:
    return "@" not in text and bool(_TITLE.search(text))


def _without_owner(heading: str) -> str:
    """Without "Student's" or "de l'élève". Nothing is left of "Pupil", which heads whole names."""
    key = normalised(heading)
    # "Student Surname" must not lose its "s" as "Student's Name" does.
    for core in (key, _OWNER.sub("", key), re.sub("^(?:student|pupil|child|learner|player|kid)", "", key)):
        if _HEADING.fullmatch(core):
            return core
    return key
