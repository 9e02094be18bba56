# Every word of the page, but for the games' own and those of problems, which are in problems/.
# An entry is a whole sentence or label. {count} chooses between `one` and `other`.

# The first screen
product: playpress
page_title: "playpress: games to print and play"
game_title: "{title} · playpress"
headline: Print a game. Play it today.
tagline: Free games for families and classrooms, fresh from your own printer.
games: The games
ages: Ages {ages}
minutes: "{minutes} minutes"
players_range: "{fewest}–{most} players"
players_from: "{count}+ players"
players_exactly: {one: 1 player, other: "{count} players"}
needs: "You need: {needs}"
choose: Choose this game
choose_game: "Choose this game: {title}"
ready: "Ready to print:"
ready_a4: A4 PDF
ready_letter: Letter PDF
ready_a4_of: A4 PDF of {title}
ready_letter_of: Letter PDF of {title}
licences: Licences
language: Language
privacy: No account and no tracking. Names and photos never leave this device.

# The form
all_games: All games
choices: Your choices
label_who: Who is playing?
who_family: At home
who_class: A class
your_classes: Your classes
class_name: Name of the class
class_name_example: 2B
class_number: Class {number}
add_class: Another class
from_link: Some choices come from the link that you opened.
leave_link: Use my own
label_preset: Which kit?
preset_quick: Quick
preset_weekly: Weekly
preset_usual: Full
preset_usual_help: The whole game, with all its pieces
sheet_count: {one: 1 sheet, other: "{count} sheets"}
cuts: {one: 1 cut, other: "{count} cuts"}
no_cuts: no cuts
label_names: Names
names_help: Optional. Put commas between them.
names_example: Ada, Zoë, Sam
# The word between the last two names of a list.
names_and: and
label_list: Class list
list_help: Paste names, one on each line, or a column from a spreadsheet. Or drop a file here.
choose_list: Choose a class file
list_from_file: These names are from {file}.
list_kept: If the class has changed, paste its whole list again. Seats and corrections stay.
list_replaced: The class list has been replaced.
keep_both: Keep both classes
pupils_left: "No longer in the list: {names}"
label_pupils: Names to print
pupils_count: {one: 1 name to print, other: "{count} names to print"}
pupils_help: Check them. Each prints exactly as it is here.
pupil: Name {number}
remove_pupil: Remove {name}
seats_help: Beside each is their table, which they keep once you download.
table_of: Table for {name}
left_out: "Left out:"
put_back: Put {name} back
reseat: Seat everyone afresh
reseated: Everyone has been seated afresh.
add_pupil: Add a name
forget_class: Forget this class
forget_family: Forget these names
forgotten: The names and words have been forgotten.
misread: Names read wrongly?
label_name_column: Column with the names
name_column_found: Find it for me
name_column: "Column {number}: {sample}"
label_given_name: Part of each name to print
given_name_found: Work it out for me
given_name_start: The first word
given_name_end: The last word
given_name_double: All but the surname
given_name_whole: The whole name
label_classes: Classes
classes_together: All together
classes_apart: All, each at its own tables
classes_only: Only {name}
label_group_size: Children at a table
group_size_all: All
label_spares: Spares
label_words: Your own words
words_help: Optional. Paste this week's spellings, one on each line, or drop a file here. A whole term's list, headed “Week 1” and so on, works too.
words_replaced: The words have been replaced.
choose_words: Choose a word file
label_week: Week
week: Week {number}
label_theme: Theme
label_picture: Your own picture
picture_help: Optional. Put a child's drawing or a photo in the game. It stays on this device.
picture_choose: Choose a picture
picture_take: Take a photo
picture_others: Change other pictures
picture_was_cut: The drawing was cut out.
picture_was_framed: The photo was framed.
picture_needs_backs: It is for the backs. To print them, choose “Card backs” under “Printing”.
picture_cut: Cut it out
picture_frame: Frame it
picture_whole: Keep it whole
picture_zoom: Zoom
picture_turn: Turn
picture_crop: The part that is used. The arrow keys move the picture, and plus and minus zoom.
picture_crop_help: To crop it, zoom in and drag the picture.
picture_sample: How your picture will print
picture_remove: Remove this picture
picture_unreadable: This browser cannot open “{file}” as a picture.
picture_unreadable_hint: Choose a JPEG or PNG file, or take a screenshot of the picture and choose that.
label_ink: Ink
ink_colour: Colour
ink_saver: Ink saver
ink_mono: Black and white
label_paper: Paper
paper_a4: A4
paper_letter: US Letter
group_game: How you play
group_players: For each player
group_printing: Printing
in_force: "{label}: {value}"
label_part: What to print
part_all: The whole game
label_players: Players
label_sets: Copies of the game
label_games: Games to deal
label_code: Game code
code_help: The same code always deals the same game.
new_code: Deal again
choose_count: {one: Choose 1., other: "Choose {count}."}
personal: Different for some players
personal_same: As for everyone
personal_listed: "As in the list: {value}"
personal_yes: Yes
personal_no: No
label_label: Label on every sheet
label_example: Room 4
label_backs: Card backs
backs_none: Leave them blank
backs_duplex: On the other side
backs_fold: Beside the fronts, to fold and glue
label_two_sided: My printer prints both sides
label_booklet: As a booklet to fold
label_job: Keep it for next time
job_help: This browser remembers it all, but some forget after a week or so. A file lasts, and opens on any computer.
not_kept: This browser is not remembering anything, so save a file before you leave.
save_job: Save a file
open_job: Open a file
job_saved: Saved as {file}, with the names and this game's choices.
job_saved_no_pictures: Saved as {file}, with the names and this game's choices, but not your pictures.
job_opened: "{file} has been opened."
copy_link: Copy a link to these choices
link_copied: Link copied. It holds no names and no word list.
link_not_copied: Copy the address from the top of your browser. It holds no names and no word list.
reset: Use the usual choices
was_reset: The usual choices are back.
undo: Undo

# The result
result: Your game
download: Download PDF
working: Making your pages…
sheets: {one: "1 sheet of {paper}", other: "{count} sheets of {paper}"}
codes: {one: "Game code {code}", other: "{count} games, from code {code}"}
blocked: Something needs changing first.
not_made: The pages were not made.
slides: {one: 1 slide, other: "{count} slides"}
show_problem: Show me
print_settings: In the print window, choose
print_scale: Actual size (100%)
print_sides_one: One-sided
print_sides_long: Two-sided, flip on long edge
print_sides_short: Two-sided, flip on short edge
print_colour: Colour
print_mono: Black and white
on_screen: On a screen
which_code: Game to open
pages: The pages
page: "Page {number}: {title}"
page_number: Page {number}
close: Close

# Problems
field_name: “{label}”
problem: "{message}."
problem_in_row: "Row {row}: {problem}"
problem_in_game: "In the game's file {file}, line {line}: {problem}"
error: Problem
warning: Take note
thousands_mark: ","
decimal_mark: "."
same_names: More than one child is called {name}. Add an initial to tell them apart.
server_gone: playpress has stopped. Start it again, and then try again. Nothing that you typed is lost.
too_large: That file is too large. Copy the column that you need, and paste it instead.
failed: That did not work. Nothing that you typed is lost.
try_again: Try again
engine_lost: Part of this page did not arrive. Check the connection, and try again. Nothing that you typed is lost.
engine_cannot_run: This browser cannot make a kit of your own. Update it, or use another. The ready-made kit still downloads.
too_old: This browser is too old to make a kit of your own. Update it, or use another. The ready-made kit still downloads.
no_picture: This page cannot be shown here. It is in the PDF.
