# Text that cannot be set, and pieces that do not fit the paper. A visitor to the page can cause these.
# The `advice` in a hint is for designers, and is in drawing.yaml.

text-does-not-fit:
  message: '"{value}" does not fit a box {box} at {pt} pt'
  hint: "{advice}"
  page_hint: Shorten the text.
word-does-not-fit:
  message: '"{value}" does not fit a box {box} at {pt} pt: "{word}" is too wide'
  hint: "{advice}"
  page_hint: Shorten the text.
box-size: "{width} × {height} mm"
box-width: "{width} mm wide"
box-height: "{height} mm high"
shorten-the-text: Shorten the text.
text-off-piece:
  message: the text "{value}" runs off the edge of the piece
  hint: Move it in, or make its box smaller. To crop it on purpose, use a group's `clip`.
  page_hint: Shorten the text.
text-too-long:
  message: one text is past the limit of {most} characters
  hint: Split it between several elements.
  page_hint: Shorten the text.

contents-do-not-fit:
  message: the contents need {needed_width} x {needed_height} mm but have {width} x {height}
  hint: Give it a larger size, or make the children or the gap smaller.
  page_hint: Shorten the text.
column-does-not-fit:
  message: the contents do not fit a box {box} at a scale of {scale}
  hint: "{advice}"
  page_hint: Shorten the text.
too-wide-for-column:
  message: this is {needed} mm wide, but its column has room for {width}
  hint: Make it narrower, or give it a width of `full`.
  page_hint: Shorten the text.
too-tall-for-page:
  message: this block needs {needed} mm of height, but a page has room for {height}
  hint: "{advice}"
  page_hint: Shorten the text, or choose larger paper.
no-room-left:
  message: there is no room left for this
  hint: Its size is `full`. Give its parent a larger `size`, or give this one millimetres.
  page_hint: Shorten the text.

no-font-has-character:
  message: 'no font can draw "{value}": none has {codes}'
  hint: "That is {names}. {advice}"
  page_hint: Write it without "{characters}", or in other letters.
font-cannot-draw:
  message: the font {font} cannot draw all of "{value}"
  hint: Use another font for it.
  page_hint: Write it in other letters.
fallback-font-used:
  message: the font {font} cannot draw "{value}", which is in {fallback} instead
  hint: For matching letters, use a font that has them all.
  page_hint: ""
system-font-used:
  message: '"{value}" is drawn in {font}, a font of this computer'
  hint: To get the same pages on any computer, name a font that has it under `fonts`.
  page_hint: ""

too-many-pieces:
  message: there are more pieces than the limit of {most}
  hint: Ask for fewer, or split the job.
card-does-not-fit:
  message: with any bleed, a card of {width} x {height} mm does not fit {paper}
  hint: "{advice}"
  page_hint: Choose larger paper.
folded-card-does-not-fit:
  message: with its back and any bleed, a card of {width} x {height} mm does not fit {paper}
  hint: "{advice}"
  page_hint: Choose larger paper, or do not fold the backs.
page-does-not-fit:
  message: "{title} ({width} x {height} mm) does not fit {paper}"
  hint: "{advice}"
  page_hint: Choose larger paper.
page-shrunk:
  message: "{title} ({width} x {height} mm) does not fit {paper}, so it is shrunk to {percent}%"
  hint: "{advice}"
  page_hint: For the full size, choose larger paper.
too-many-tiles:
  message:
    one: a piece of {width} x {height} mm does not fit one sheet of {paper}
    other: a piece of {width} x {height} mm does not fit {count} sheets of {paper}
  hint: "{advice}"
  page_hint: Choose larger paper.
seam-crosses-text:
  message: a seam between sheets crosses the text "{value}"
  hint: Join the sheets with care there, or use other paper. A designer can move the text.
  page_hint: Join the sheets with care there, or use other paper.

cards-have-no-back:
  message: these cards have no back, so their backs are blank
  hint: Give the piece a `back`, or leave {field_backs} out.
  page_hint: Print them without backs.
back-not-printed:
  message: "{title} is printed without its back"
  hint: "{field_backs} {backs} prints no back in `{mode}` mode. Make the back a piece of its own."
  page_hint: ""
backs-in-margin:
  message: a back offset of {offset} pushes backs into the margin, which a printer may leave white
  hint: Try one sheet first. {field_card_size} bridge leaves more room.
  page_hint: Try one sheet first.
