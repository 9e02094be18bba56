# What can be wrong with an export for a print shop, a card service, a cutter or a virtual table.

no-such-target: there is no target "{value}"
export-one-game: an export takes one game at a time
export-choice-unused:
  message: "{choice} is only for {field_target} {targets}"
  hint: Leave it out.
not-a-web-folder:
  message: "{field_base_url} must be the web address of a folder, with no spaces, password, ? or #"
  hint: Write it like https://example.org/my-game.
export-holds-paths:
  message: The saved object names its pictures by their folder on this computer, which may show your user name.
  hint: To send it to someone, export it with {field_base_url}.

export-left-out: "{part} is left out: {problem}"
export-pieces-left-out: "these pieces are left out: {problem}"
export-not-for-paper:
  message: this layout is for a screen
  hint: Make it with `playpress print`.
export-needs-cards:
  message: "{service} prints only cards"
  hint: &shop "{field_target} print-shop can make it."
export-cannot-fold:
  message: Tabletop Simulator cannot fold a box or a die
  hint: Use the game's own bags and dice. {field_target} print-shop or cutter can make it on paper.
export-nothing-to-cut:
  message: "{service} cuts only cards, and pieces with a `cut` or `folds`"
  hint: Print it with `playpress print`, or export it with {field_target} print-shop.
export-too-big-to-cut:
  message: "{width} x {height} mm, with its bleed, does not fit between a cutter's marks on {paper}"
  hint: Choose a larger {field_paper}, or a smaller {field_bleed}. Or export it with {field_target} print-shop.
export-folded-backs:
  message: a cutter cannot cut a sheet that is folded
  hint: Use {field_backs} duplex.
export-card-size:
  message: cards of {width} x {height} mm cannot be exported for {service}
  hint: "Give the piece one of these sizes: {sizes}. Or add {field_card_size} {nearest}. {field_target} print-shop can make any size."
export-cannot-cut:
  message: "{service} cuts cards to its own shape, and cannot follow this `cut` or `folds`"
  hint: *shop
export-page-needs-margin:
  message: these pages have text within {safe} mm of their edge, which trimming could cut
  hint: Ask the shop to centre them on larger paper, and not to trim them. Or give the pages a margin.
export-backs-blank:
  message: these cards have no back, so their backs are white
  hint: Give the piece a `back`.

no-press-profile:
  message: with no press profile, colours are turned to CMYK by formula, within {limit}% ink
  hint: For truer colours, give a profile with {field_icc}.
profile-not-cmyk:
  message: the profile {path} is for {value}, not CMYK
  hint: &profile Give a CMYK press profile, such as the one that your print service recommends.
profile-not-for-a-press:
  message: the profile {path} does not describe a printer
  hint: *profile
profile-damaged:
  message: "{path} is damaged, or is not an ICC profile that can convert to CMYK"
  hint: *profile
profile-cut-short:
  message: the profile {path} is cut short
  hint: Download or copy it again.
