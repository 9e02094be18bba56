# What can be wrong with an export for a print service or a virtual table.

no-such-target: there is no target "{value}"
export-needs-cards:
  message: "{service} prints cards, and this layout's mode is `{value}`"
  hint: Export a layout of cards, or print this one with `playpress build`.
export-card-size:
  message: cards of {width} x {height} mm cannot be exported for {service}
  hint: "Give the piece one of these sizes: {sizes}. Or add {field_card_size} {nearest}."
export-cannot-cut:
  message: "{service} cuts cards to its own shape, and cannot follow this `cut` or `folds`"
  hint: Move these pieces to a layout of their own. `playpress build {field_format} png` writes pictures that are clear outside the shape.
export-ignores-cut:
  message: these pieces become rectangular cards, which are white outside their `cut`
  hint: For a custom token, `playpress build {field_format} png` writes pictures that are clear outside the shape.
export-backs-blank:
  message: these cards have no back, so their backs are white
  hint: Give the piece a `back`.

no-press-profile:
  message: with no press profile, colours are turned to CMYK by formula, within {limit}% ink
  hint: For truer colours, give a profile with {field_icc}.
profile-unused:
  message: "{service} takes RGB pictures, so it has no use for a profile"
  hint: Leave {field_icc} out.
profile-not-cmyk:
  message: the profile {path} is for {value}, not CMYK
  hint: &profile Give a CMYK press profile, such as the one that your print service recommends.
profile-damaged:
  message: "{path} is damaged, or is not an ICC profile that can convert to CMYK"
  hint: *profile
profile-cut-short:
  message: the profile {path} is cut short
  hint: Download or copy it again.
