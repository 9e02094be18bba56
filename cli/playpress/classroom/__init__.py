"""A teacher's class list and spelling words, and who sits with whom."""

from playpress.classroom.pupils import Roster, pupils_from_names
from playpress.classroom.seating import Group, seat
from playpress.classroom.word_list import WordList, read_words

__all__ = ["Group", "Roster", "WordList", "pupils_from_names", "read_words", "seat"]
