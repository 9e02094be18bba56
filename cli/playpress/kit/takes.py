"""Which of the values that a kit can give would change a part."""

from playpress.kit.engine import Dealer
from playpress.kit.model import Part
from playpress.spec import Layout
from playpress.spec.uses import names_used


def taken_by(part: Part, layout: Layout, dealer: type[Dealer]) -> set[str]:
    names = names_used(layout) | part.decided_by
    if part.web:
        names |= {"code", dealer.words_value}
    if "code" in names:
        names.update(dealer.options)
    return names if part.takes is None else names & part.takes
