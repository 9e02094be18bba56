# What can be wrong with an SVG or PDF picture, or go wrong while one is converted or written. See photos.yaml too.

picture-inside: a picture inside {picture}
picture-unreadable:
  message: "cannot read the picture {picture}: {reason}"
  hint: Close any program that has it open.
picture-changed:
  message: "{picture} changed while it was being read"
  hint: Try again.
picture-not-converted:
  message: "{picture} is not among the ready-converted pictures"
  hint: &install Print it with a full installation of playpress.
converter-missing:
  message: "{picture} is not among the ready-converted pictures, and {library}, which converts it, is not installed"
  hint: *install
no-temporary-file:
  message: "cannot write a temporary file, which converting a picture needs: {reason}"
  hint: Check that the disk has room, and try again.
png-too-large:
  message: a picture of {width} x {height} pixels is past the limit of {most} megapixels
  hint: Use a lower {field_dpi}.
too-many-glyphs:
  message: one PDF cannot hold over {most} different characters of the font {font}
  hint: Split the layout.

pdf-locked:
  message: "{picture} is locked with a password"
  hint: Save a copy without one.
pdf-lacks-part:
  message: "{picture} lacks a part that its page uses"
  hint: Export it again.
pdf-lacks-font:
  message: '{picture} does not hold its font "{value}"'
  hint: &embed Export it again with its fonts embedded, or its text as outlines.
pdf-font-replaced:
  message: '{picture} does not hold its font "{value}", so another stands in'
  hint: *embed
pdf-has-pages:
  message: "{picture} has {count} pages, and only the first is printed"
  hint: Save the one you want as a PDF of its own.
pdf-printed-as-pixels:
  message: "{picture} cannot be kept as vectors, so it is printed as a picture {pixels} pixels long"
  hint: Export it as SVG or PNG.

not-an-svg:
  message: "{picture} is not an SVG: it does not start with <svg>"
  hint: If it came from the web, save the picture itself, not the page that shows it.
svg-broken:
  message: "{picture} is a broken SVG: {reason} on its line {line}"
  hint: &export Open it in a drawing program, and export it again as plain SVG.
svg-encoding:
  message: "{picture} is in an encoding that cannot be read"
  hint: Save it as UTF-8.
svg-doctype:
  message: "{picture} asks for another file in its DOCTYPE"
  hint: *export
svg-has-no-size:
  message: "{picture} does not say how big it is"
  hint: Give its <svg> a viewBox, such as viewBox="0 0 100 100".
svg-use-loop:
  message: "{picture} has a <use> that includes itself"
  hint: *export
svg-not-drawn:
  message: "{picture} cannot be drawn: {reason}"
  hint: *export

svg-entities-multiply:
  message: "{picture} has XML entities that multiply"
  hint: *export
svg-unpacks-too-large:
  message: "{picture} unpacks to over the limit of {most} MB"
  hint: Simplify the drawing.
svg-too-many-shapes:
  message: "{picture} has over {most} shapes"
  hint: Simplify it, or export a PNG.
svg-too-deep:
  message: "{picture} has groups or links nested too deeply"
  hint: Ungroup its shapes. Up to {most} levels can be read.
svg-too-deep-for-pdf:
  message: "{picture} has see-through or masked groups nested too deeply for PDF viewers to draw"
  hint: Ungroup its shapes, or export a PNG.

svg-link-fault: "{picture} links to a picture, but {problem}"
svg-link-outside:
  message: '{picture} links to "{value}", which is not in the layout''s folder'
  hint: Copy "{name}" into {folder}, beside the SVG; or embed it.
svg-links-to-part:
  message: '{picture} takes part of itself from "{value}", but only whole pictures can be linked'
  hint: Embed that part in the SVG. Nothing is fetched from the network.
svg-links-too-deep:
  message: "{picture} links to itself, or through over {most} other SVGs"
  hint: Paste the linked drawing in.
svg-links-too-large:
  message: "{picture} is too large with the SVGs that it links to"
  hint: Export it as a PNG.

svg-flowed-text:
  message: "{picture} has flowed text (flowRoot), which cannot be drawn"
  hint: In Inkscape, use Text > Convert to Text.
svg-html:
  message: "{picture} has HTML (foreignObject), which cannot be drawn"
  hint: Export it with text as outlines.
svg-mesh-gradient:
  message: "{picture} has a mesh gradient, which cannot be drawn"
  hint: Use linear or radial gradients, or export a PNG.
svg-hatch:
  message: "{picture} has a hatch fill, which cannot be drawn"
  hint: Use a pattern instead.
svg-effect:
  message: "{picture} has {name}: {value}, which cannot be drawn"
  hint: &expand Expand the effect, or export a PNG.
svg-linked-text:
  message: "{picture} has a linked SVG with text, which cannot be drawn"
  hint: Convert that text to outlines.
svg-complex-text:
  message: "{picture} has text with marks or mixed directions, which cannot be drawn"
  hint: Set those words with the layout's own `text`, or convert the text to outlines.
svg-character-missing:
  message: '{picture} has the character "{value}", which cannot be drawn'
  hint: No font has it. Name one that does, or convert the text to outlines.
svg-font-damaged:
  message: "{picture} uses the font {font}, which is damaged"
  hint: Download or copy the font's file again.

svg-script:
  message: "{picture} has a script, which is not run"
  hint: Export a still picture.
svg-animated:
  message: "{picture} is animated, and is printed as it stands before it moves"
  hint: Export a still picture.
svg-effect-ignored:
  message: "{picture} uses {name}: {value}, which is ignored"
  hint: *expand
svg-selector-ignored:
  message: '{picture} has the CSS selector "{value}", which is ignored'
  hint: Use a class or an id instead.
svg-rule-ignored:
  message: '{picture} has a CSS "{value}" rule, which is ignored'
  hint: Export it as a still, plain SVG.
svg-variable-undefined:
  message: '{picture} uses "{value}", which it never defines'
  hint: Write the value itself in its place.
svg-colour-unknown:
  message: '{picture} has the colour "{value}", which is not understood'
  hint: Write it as "#rrggbb".
svg-font-replaced:
  message: '{picture} uses the font "{value}", which is missing, so {font} stands in'
  hint: Put the font's TTF or OTF file in the layout's folder, or convert the text to outlines.
svg-font-lacks-bold:
  message: "{picture} has bold text, but {font} has no bold, so it is drawn plain"
  hint: Put the bold font's file in the layout's folder, or convert the text to outlines.
svg-font-lacks-italic:
  message: "{picture} has italic text, but {font} has no italic, so it is drawn plain"
  hint: Put the italic font's file in the layout's folder, or convert the text to outlines.
