"""What is worked out again when a layout is given other values."""

import random

from playpress.base.diagnostics import Findings
from playpress.spec import Scope, load_layout

LAYOUT = """
let:
  code: A
  wide: false
  tab: "{{ 5 if len(code) < 4 else 8 }}"
  room: "{{ 100 - tab }}"
  letters: "{{ [code, code] }}"
  flag: "{{ true if wide else 1 }}"
  either: "{{ len(letters[0]) if wide else room }}"
  shown: "{{ either }} {{ flag }}"
"""


def scope_of(path, **values):
    scope = Scope(load_layout(path), {}, Findings())
    scope.override(values)
    return scope


def test_a_size_that_comes_out_the_same_changes_nothing(write):
    scope = scope_of(write("deck.yaml", LAYOUT))
    assert scope["room"] == 95
    assert scope.override({"code": "B"}) == {"code"}
    assert scope.override({"code": "LONG"}) == {"code", "tab", "room"}


def test_values_are_those_of_a_fresh_start_and_every_change_is_told(write):
    path, chance = write("deck.yaml", LAYOUT), random.Random(1)
    scope, known = scope_of(path), {}
    choices = {"code": ["A", "B", "LONG"], "wide": [True, False], "tab": [5, 6]}
    for _ in range(300):
        values = {name: chance.choice(choices[name]) for name in choices if chance.random() < 0.5}
        changed, fresh = scope.override(values), scope_of(path, **values)
        known = {name: value for name, value in known.items() if name not in changed}
        known = {name: repr(scope[name]) for name in chance.sample(sorted(scope), 2)} | known
        assert known == {name: repr(fresh[name]) for name in known}
