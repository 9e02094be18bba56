# What can be wrong with a game's language files.

no-such-language:
  message: there is no language "{value}"
  hint: "Choose from: {languages}."
language-missing:
  message: this has no translation into {language}, so it is printed as written
  hint: It has {languages}. `playpress translate` starts another.
language-has-gaps:
  message: some words have no translation into {language}, so they are printed as written
  hint: "`playpress check FOLDER` lists them, and `playpress translate FOLDER` adds them to the file."
language-file-misnamed:
  message: this is not named after a language, so it is not used
  hint: Name it with the language's tag, like es or pt-BR.
no-folder-to-translate:
  message: "{path} is not a folder"
  hint: "Name the folder of your game. For a built-in one, first: playpress new GAME FOLDER {field_extends}."
nothing-to-translate:
  message: nothing in {path} is marked for translation
  hint: "Put !t before each text in its layouts, like value: !t Your turn."

po-bad-line:
  message: this is not a line of a PO file
  hint: Keep each text in straight quotes, "like this", and write a quote inside it as \".
po-out-of-order:
  message: this entry is out of order
  hint: Each entry is a msgid line and then a msgstr line.
po-bad-plural-forms:
  message: its Plural-Forms header cannot be used
  hint: "Write it like: {example}"
po-repeated-entry:
  message: '"{value}" is translated twice'
  hint: It is also on line {line}. Keep one.

translation-missing:
  message: '"{value}"{context} has no translation into {language}'
  hint: "`playpress translate FOLDER` adds it."
fill-in-translation: Fill in each msgstr, and take off any `fuzzy` mark.
translation-unused:
  message: '"{value}" is no longer printed'
  hint: "`playpress translate FOLDER` sets it aside."
translation-unknown-placeholder:
  message: the translation has an unknown placeholder, {value}
  hint: Its placeholders are {names}. They are not translated.
has-no-placeholders: It has no placeholders.
translation-lacks-placeholder:
  message: the translation leaves out {value}
  hint: Put it where it belongs in the sentence.
translation-stray-brace:
  message: the translation has a stray brace
  hint: Write each placeholder just as the original does.
translation-unknown-tag:
  message: the translation has a tag that the original lacks, {value}
  hint: Copy the original's tags.
translation-unpaired-tag:
  message: the translation's {value} tags are not in pairs
  hint: Close each tag that is opened.
translation-shrinks:
  message: the text "{value}" shrinks to {size} pt to fit
  hint: Say it more briefly, so that it stays at {least} pt.
