"""Game codes: short names for deals, to be read out over a video call."""

import re
import unicodedata
from hashlib import sha256
from itertools import product
from math import gcd
from random import Random

from playpress.base.diagnostics import InputError

LONGEST = 24

# `later_code` counts through these two lists, so neither may ever change. No code has I, O, 1 or 0.
_WORD_LIST = """
    ALPACA AMBER ANGEL ANT APPLE ARCH ASPEN ATLAS AUTUMN BADGE BADGER BAGEL BAKER BALLET BANANA BAND BARN
    BASKET BEACH BEAGLE BEAM BEAN BEETLE BELL BENCH BERRY BLANKET BRANCH BRAVE BREAD BREEZE BRUSH BUBBLE
    BUCKET BUDDY BUGLE BUNNY BUTTER CABBAGE CACTUS CAKE CAMEL CAMERA CAMP CANARY CANDLE CANDY CARAMEL CARPET
    CASTLE CAT CAVE CEDAR CHALK CHARM CHEER CHEESE CHEETAH CHERRY CHESS CHUCKLE CLAY CLEVER CRAB CRANE
    CRYSTAL CUB CUDDLE CUPCAKE CUSTARD DANCE DAWN DAZZLE DEN DREAM DRUM DUCK EAGLE EARTH EGG ELF ELK EMBER
    EMERALD EMU FABLE FARM FEATHER FERN FERRET FLUFFY FLUTE FUDGE FUNNY FUZZY GALAXY GARDEN GAZELLE GEM
    GENTLE GLADE GUAVA GUPPY HAMSTER HAPPY HARP HAT HAWK HAZEL HEART HEDGE HUG JACKET JADE JAGUAR JAM JAZZ
    JELLY JUGGLE JUMP KAYAK KETTLE LADDER LAKE LAMB LAMP LANTERN LARK LAUGH LEAF LEMUR LETTER LLAMA LUCKY
    MAGNET MAP MAPLE MARBLE MARS MEERKAT MERRY NECTAR NEST NEWT NUTMEG PADDLE PALACE PANCAKE PANDA PAPAYA
    PAPER PARADE PARCEL PARK PARTY PASTA PEACH PEANUT PEARL PEBBLE PEPPER PETAL PLANET PLUM PRETZEL PUDDLE
    PUMA PUPPET PUPPY PUZZLE QUACK QUEST RAFT RAVEN RUBY SALAD SAND SATURN SCARF SEAL SEED SHEEP SHELL SKATE
    SKY SLED SNUGGLE SPARK SPLASH STAR STREAM SUGAR SUMMER SUNNY SUNSET SWAN SYRUP TEACUP TEDDY TENT TREE
    TRUCK TRUMPET TUBA TUNNEL TURTLE VALLEY VELVET WAFFLE WALNUT WALRUS WAND WATER WAVE ZEBRA
"""
WORDS = _WORD_LIST.split()
_NUMBERS = [
    number
    for number in map("".join, product("23456789", repeat=3))
    if not any(unkind in number for unkind in ("666", "69", "88"))
]
# A generated code that was read out over a call may be typed with a space, another dash, or neither.
_AS_HEARD = re.compile("([A-Z]{3,})[ _\u2010-\u2015\u2212-]*([2-9]{3})")
_COUNT = len(WORDS) * len(_NUMBERS)


def normalise(code: str) -> str:
    """The code as it is printed and hashed: in capitals, with no space around it."""
    code = unicodedata.normalize("NFC", code.strip().upper())
    if heard := _AS_HEARD.fullmatch(code):
        code = f"{heard[1]}-{heard[2]}"
    if sign := next((sign for sign in code if not sign.isprintable()), None):
        raise InputError("code-not-printable", field="code", value=f"U+{ord(sign):04X}")
    if not 1 <= len(code) <= LONGEST:
        raise InputError("not-a-code", field="code", value=code, most=LONGEST)
    return code


def fresh_code(rng: Random) -> str:
    return _code(rng.randrange(_COUNT))


def later_code(first: str, index: int) -> str:
    """The code of the game `index` games after `first`. None repeats until every code has been used."""
    first = normalise(first)
    if index == 0:
        return first
    digest = sha256(first.encode()).digest()
    start, stride = int.from_bytes(digest[:8]), int.from_bytes(digest[8:16]) % _COUNT
    while gcd(stride, _COUNT) != 1:
        stride += 1
    word, _, number = first.partition("-")
    if word in WORDS and number in _NUMBERS:
        # Counting from the first code itself keeps it from coming round again.
        start = WORDS.index(word) * len(_NUMBERS) + _NUMBERS.index(number)
    return _code((start + index * stride) % _COUNT)


def _code(position: int) -> str:
    word, number = divmod(position, len(_NUMBERS))
    return f"{WORDS[word]}-{_NUMBERS[number]}"
