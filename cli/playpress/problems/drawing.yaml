# What a designer can get wrong in drawing a layout.

# Advice for the problems in printing.yaml.
enlarge-box: Shorten the text, or make the box {box}.
enlarge-box-or-lower-pt: Shorten the text, or make the box {box}, or lower `min_pt` to {pt}.
enlarge-column: Shorten the text, or make the box larger.
enlarge-column-or-lower-scale: Shorten the text, or make the box larger, or lower `min_scale` to {scale}.
choose-a-narrower-font: Choose a narrower font, or take this one out. To make more room, start from a full copy of the game.
divide-block: "Make it shorter, or divide it: a flow breaks only between blocks, list items and table rows."
divide-block-with-header: >-
  That counts its header. Make it shorter, or divide it: a flow breaks only between blocks, list items and table rows.
change-character: Change the character, or install a font that has it, or name one under `fonts`.
cjk-for-script: Chinese, Japanese and Korean need the `cjk` extra. {install}
cjk-for-sign: Use an emoji or an icon instead, or the `cjk` extra, which has this sign. {install}
install-cjk: In the playpress folder, run `uv tool install ".[cjk]"` or `pip install ".[cjk]"`.
room-on-paper: This paper and margin have room for {width} x {height} mm. {advice}
fits-with-paper: It would fit with {field_paper} {paper}.
fits-with-margin: It would fit with {field_margin} default.
fits-with-paper-and-margin: It would fit with {field_paper} {paper} and {field_margin} default.
tile-it: "To spread it over several sheets, put `print: {mode: tile}` in the layout."
make-it-smaller: Make it smaller.

# Pieces
blank-piece:
  message: nothing is drawn on this piece
  hint: "Check that an `if` lets it through. For a blank piece, write `front: []`."
mixed-card-sizes:
  message: "{field_card_size} makes cards of different sizes all {value}"
  hint: To keep both sizes, leave it out.
fold-outside-piece:
  message: a fold lies outside the piece
  hint: Measure from the piece's top left corner.
cut-outside-piece:
  message: the cut, of {width} x {height} mm, reaches outside the piece
  hint: Make the piece's `size` larger. A path is measured from its top left.
cut-not-closed:
  message: the cut goes round nothing
  hint: End its path with Z.
cut-crosses-itself:
  message: the cut crosses itself
  hint: Trace only the outside of the shape, and any holes.

# Containers
stops-do-not-match:
  message: there are {stops} stops for {children} children
  hint: Give each child one.
widths-do-not-match:
  message: there are {children} children for {widths} widths
  hint: Give each a width. Text with a comma in it needs quotes.
empty-path:
  message: the path has no length
  hint: Draw at least one line in `{key}`.
too-many-flow-columns:
  message: "{count} columns leave no room in {width} mm"
  hint: Use fewer, or a smaller `gutter`.
nested-span:
  message: only a flow's own children can span its columns
  hint: Move it, or its `paging`, up to the flow's own `of`.
fit-in-with-full:
  message: "`fit_in` cannot scale something with a size of `full`"
  hint: Give it a size in millimetres, or take `fit_in` out.
shrinking-column-needs-size:
  message: a column that shrinks needs a box to fit
  hint: Give `size` a width and a height.

# Colours
colour-needed:
  message: this needs a colour
  hint: 'Give one, like red or "#d62839".'
no-such-colour:
  message: there is no colour "{value}"
  hint: 'Write # and six hex digits, like "#d62839".'
colour-with-alpha: 'Write # and six hex digits, like "#d62839". For see-through, use `opacity`.'
colour-defined-by-itself:
  message: the colour "{value}" is defined by itself
  hint: 'Give it one, like "#d62839".'
not-in-palette: the palette has no "{value}"
too-few-gradient-stops:
  message: a gradient needs two stops or more
  hint: "Write {stops: [red, blue]}."
gradient-stops-out-of-order:
  message: a gradient's stops are out of order
  hint: List them from 0 to 1.
gradient-needs-colour:
  message: a gradient needs a colour
  hint: "Write {stops: [none, blue]}."

# Pictures
picture-needs-size:
  message: a picture needs a width or a height
  hint: Give one.
picture-name-empty:
  message: the picture's name is empty
  hint: Fill it in, or guard the image with `if`.
recolour-needs-svg:
  message: "{name} is not an SVG, so `recolour` does not change it"
  hint: To paint it all in one colour, use `tint`.
pictures-keep-old-colour:
  message: '"{value}" is {colour}, but the pictures are still painted in {painted}'
  hint: 'Write painted: "{painted}" in this entry, beside its `colour`, and they will follow it.'
recolour-finds-nothing:
  message: "{name} has none of the colours that `recolour` swaps"
  hint: Take it out.
swap-another-colour: "Swap one that it has: {colours}."
swap-or-give-painted: >-
  Swap one that it has: {colours}. If one of those stands for "{entry}", give it as that palette entry's `painted`.
replacement-not-recoloured:
  message: the game repaints this picture for each colour, but yours will always keep its own colours
  hint: If its colour matters in play, use an SVG with {painted} wherever the colour should change.

# Text
no-such-font:
  message: there is no font "{value}"
  hint: "{nearest} Add your own under `fonts`."
no-such-icon:
  message: there is no icon "{value}"
  hint: "{nearest} Name pictures under `icons`."
not-a-tag:
  message: '"{value}" does not start a tag'
  hint: The tags are <b>, <i>, <br>, <colour name> and <icon name>. Write << for a plain <.
tag-not-open:
  message: "{tag} closes nothing that is open"
  hint: Close tags in reverse order.
tag-not-closed:
  message: <{tag}> is never closed
  hint: Add </{tag}>.
keyword-needs-word:
  message: a keyword needs a "word"
  hint: Give the table that column, filled in.
lines-on-path:
  message: text on a path is one line, and this has several
  hint: Give each line its own path.
cannot-hyphenate:
  message: there is no way to hyphenate the language "{value}"
  hint: There are dictionaries for {languages}. In any language, a soft hyphen (U+00AD) marks a place.

# Font files
font-needs-file:
  message: the font "{value}" names no file
  hint: Give a TTF or OTF file.
font-package-missing:
  message: the font package {package} is missing
  hint: Install playpress again.
font-is-woff:
  message: the font {path} is a web font (WOFF)
  hint: Use the TTF or OTF file of the same font.
not-a-font:
  message: the font {path} is not a TTF or OTF file
  hint: Use the font's TTF or OTF file, unzipped.
font-has-no-outlines:
  message: the font {path} holds bitmaps or colour pictures instead of outlines
  hint: "Use a plain outline font. Emoji need none: they are built in."
font-not-unicode:
  message: the font {path} has no Unicode characters
  hint: Use a newer version of the font.
font-damaged:
  message: the font {path} is damaged or cut short
  hint: Download or copy the file again.
no-such-axis:
  message: the font {path} has no axis "{value}"
  hint: "It is not a variable font: leave out `axes`."
axis-out-of-range:
  message: the axis "{axis}" of the font {path} cannot be {value}
  hint: Choose from {least} to {most}.

# Preflight: what prints, but badly. A line's warnings of one code are merged, unless their `name` differs.
text-outside-safe-area:
  message: the text "{value}" is outside the safe area
  hint: Keep it {safe} mm inside the cut, which may drift.
texts-overlap:
  message: the text "{value}" overlaps "{other}"
  hint: Move it, or the text at {where}.
off-the-piece:
  message: this lies wholly off the piece
  hint: Check its `at` and `anchor`.
tiny-text:
  message: the text "{value}" prints at {pt} pt, which is tiny
  hint: Make it {least} pt or more, or give it a larger box.
text-scaled-tiny:
  message: the text "{value}" prints at {pt} pt, which is tiny, since {name} shrinks it to {percent}%
  hint: Let that line scale it to {least} or more, or make the text larger.
shape-short-of-bleed:
  message: this shape reaches the {side} cut but stops short of the bleed
  hint: "Give it `size: bleed`."
picture-short-of-bleed:
  message: "{picture} reaches the {side} cut but stops short of the bleed"
  hint: "Give it `size: bleed`; or, for a picture drawn with bleed, say how much with `bleed`."
colours-look-alike:
  message: '"{name}" and "{value}" look alike to a colour-blind player ({vision})'
  hint: Make one much lighter or darker, and give each a shape or pattern too.
weak-contrast:
  message: 'the text "{value}" has weak contrast: {colour} on {behind}'
  hint: It is {contrast} to 1; aim for {least}. Change a colour, or add a white patch.
outline-too-thick:
  message: 'the text "{value}" is a blob: {colour} in a thick outline of {outline}'
  hint: Make the outline much lighter or darker, or its `stroke_width` under {most}.
picture-hides-text:
  message: '{name} covers some of "{value}"'
  hint: Give the picture clear space there, or make it smaller, or draw it before the text.
picture-not-seen:
  message: "{name} cannot be seen where it is printed"
  hint: It is empty, covered, or the colour of what is behind it. Change its colours, or give it an outline.
less-bleed: "{title} has room for only {value} mm of bleed on these sheets."
fold-the-booklet: "{title} is a booklet, at {percent}%. Keep its sheets in order, cut along any solid line, and fold them together with page 1 outside."
booklet-does-not-fit:
  message: these pages are too large for a booklet of {paper}
  hint: Choose larger paper, or leave {field_booklet} out.
nothing-to-bind:
  message: "{field_booklet} is for a rule book of several pages, and there is none here"
  hint: "A designer can mark one with `booklet: true` under `print`."
two-to-a-sheet: "{title} is printed two pages to a sheet, at {percent}%. To fold them and not cut them, add {field_booklet}."
