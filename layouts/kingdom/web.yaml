# The Spellbook as a web page: its words, its colours and its pictures. `playpress kingdom web` makes the page.
format: 1
title: !t Sparkle*Kingdom Spellbook
include: [cards.yaml, castle.yaml]
print: {mode: screen}

let:
  # Everything the page shows or speaks. It fills in the names in {braces}. A phrase with a {count} may have
  # plural forms. Whatever a copy leaves out is taken from the built-in game. Colours are named in the palette,
  # and symbols in game.yaml.
  wording:
    # The first screen
    tagline: !t Pick a spell, colour your castle, score the most!
    needs_script: !t Open this file in a web browser, with JavaScript on, to play.
    your_symbols: !t The symbols on your playmats
    choose_more: !t "Pick {count} more!"
    choose_fewer: !t "Too many! Put {count} back."
    as_printed: !t This Spellbook was made for these.
    not_as_printed: !t Check that your playmats show these.
    code: !t Game code
    code_help: !t The same code and symbols give the same cards, on paper or on another screen.
    other_code: !t New code
    code_empty: !t Type a code, or press New code.
    code_too_long: !t "A code has at most {count} letters."
    code_unprintable: !t That code has a hidden character in it. Please type it again.
    did_you_mean: !t "Did you mean {code}?"
    did_you_mean_help: !t Every code deals different cards, so it must match exactly.
    use_suggested: !t "Yes, play {code}"
    use_typed: !t "No, play {code}"
    start: !t START
    score_paper: !t Score a paper game
    bad_link: !t That link is cut short, or is for another game. Ask for it again, or type the game code.

    # Games to go back to
    resume: !t "Back to turn {turn}"
    resume_scoring: !t Back to scoring
    resume_scores: !t See the scores
    begun_already: !t You have already begun this game
    go_to_turn: !t "Play from turn {turn}"
    recent: !t Recent games
    paper_game: !t Paper game
    other_file: !t An older Spellbook saved this game, so its words may differ.
    forget: !t Forget them all
    forget_ask: !t Forget every game and name?
    forget_help: !t This cannot be undone.
    forget_yes: !t Yes, forget them
    forget_no: !t No, keep them

    # Playing
    turn: !t "Turn {turn}"
    goal: !t Everyone picks one of these cards
    continue: !t CONTINUE
    back: !t:button Back
    past: !t Past turns
    close: !t:button Close
    full_screen: !t Full screen
    new_game: !t New game
    share: !t:button Share
    share_heading: !t Play in two homes
    share_help: !t This link opens the same cards at the same turn. Then each home presses CONTINUE for itself.
    share_local: !t Other homes cannot open this page. Send them the Spellbook file, then read out this code and these symbols.
    link: !t Link to this game
    copy: !t Copy link
    copied: !t Copied! Paste it in your call’s chat.
    copy_by_hand: !t The link is selected. Copy it from there.

    # How to play
    how_to_play: !t How to play
    how_need: !t You need
    how_need_text: !t "Each player needs a printed playmat, a pencil and crayons. No playmat? Be the reader: call out the cards, and press {button} when everyone is ready."
    how_turn: !t Each turn
    how_turn_text: !t Everyone picks one of the two cards, and plays it in one place on their own playmat. You may all pick the same card.
    how_towers: !t Towers
    how_towers_text: !t "Draw the card’s symbol in a window, colour it in, and write the word beside it. Obey the tower’s sign, and never write a word twice. Points for a full tower: {points}."
    how_doors: !t Doors
    how_doors_text: !t "Or colour in a door’s square of the card’s colour. All the cards on one door need the same symbol: draw it in the circle. Points for a full door: {points}."
    how_doubles: !t Doubles
    how_doubles_text: !t Is a card’s word already in your towers? Shout it and circle it, for extra points. On a turn with a new circle, you may pass for free.
    how_moon: !t No card fits?
    how_moon_text:
      one: !t Fill the hole in your moon, and lose your Shiny. If an ordinary card fits, you must play one.
      other: !t "Fill a hole in your moon, and lose one of your {count} Shinies. If an ordinary card fits, you must play one."
    how_specials: !t Special cards
    how_specials_text: !t "{names}: when one comes up, the screen says what it does."
    how_end: !t The end
    how_end_text: !t "When someone fills every tower, or time is up, press “{button}”. The Spellbook asks what is on each playmat, and adds it up. Most points wins!"
    how_starter: !t With a starter playmat
    how_starter_text: !t There are only towers, and any symbols fit. If no card fits, you lose nothing. Starters have their own winner.
    how_junior: !t With a junior playmat
    how_junior_text: !t Draw one card’s symbol in the tower of its colour. Each window wins a star, and nothing is ever lost. Juniors have their own winner.

    # The ending
    end_game: !t End the game
    why_end: !t Why is the game ending?
    finish: !t Someone filled every tower!
    on_a_full_mat: !t On a standard or large playmat.
    easy_mat_full: !t A starter or junior playmat is full
    easy_mat_full_help: !t If anyone has a harder playmat, play on instead.
    time_up: !t Time is up
    time_up_help: !t The bell has rung, or you want to stop.
    play_on: !t Play on
    final_turn: !t Last turn!
    final_rule: !t No new cards. Everyone else may use both of these!
    easy_mats_use_one: !t Starters and juniors use just one.
    one_card_each: !t Finish this turn, with one card each as usual.
    not_finished: !t Oops, not yet
    score: !t Add up scores
    end: !t That was the last spell!
    end_help: !t Put down your crayons and add up your scores.

    # Scoring: the players
    players: !t Who played?
    players_help: !t Get your playmats ready. Names stay on this device.
    player: !t "Player {number}"
    player_name: !t "Name of player {number}"
    add_player: !t Add a player
    add_junior: !t Add a junior
    junior_name: !t "Name of player {number}, who has a junior playmat"
    add_starter: !t Add a starter
    name_of_starter: !t "Name of player {number}, who has a starter playmat"
    remove_player: !t "Remove {name}"
    restore_player: !t "Bring back {name}"
    same_name: !t "Two players are called {name}. Add a letter to one."
    count_player: !t:button Count
    count_named: !t "Count for {name}"
    counted: !t:button Done
    counted_named: !t "Done: check the answers of {name}"
    count_next: !t Let’s count!
    see_winner: !t Who won?

    # Scoring: the questions
    progress: !t "{name}, question {number} of {count}"
    next: !t:button Next
    one_more: !t "{thing}: one more"
    one_fewer: !t "{thing}: one fewer"
    "yes": !t "Yes"
    "no": !t "No"
    which_answer: !t Tap an answer to change it
    ask_towers: !t Which towers are full?
    ask_towers_help: !t Tap each tower that has every window filled. A blacked-out window is filled too.
    tower:
      one: !t "Tower {number}, with {count} window"
      other: !t "Tower {number}, with {count} windows"
    ask_pair: !t Are two full towers the same colour?
    ask_pair_help: !t Look only at towers that are all one colour.
    ask_symbols: !t How many of each symbol?
    ask_symbols_help: !t Count your windows, and each door’s circle once. Skip blacked-out windows.
    ask_colours: !t How many of each colour?
    ask_colours_help: !t Count windows, door squares and bonus spaces. Skip the rainbow and blacked-out windows.
    ask_doubles: !t Any Doubles?
    ask_doubles_help: !t Look at the words in your towers.
    circled: !t Words you circled
    written_twice: !t Words written twice
    ask_doors: !t Which doors are full?
    ask_doors_help: !t Tap each door that has every square coloured in.
    door: !t "Door {number}: {colours}"
    ask_moon: !t How many moon holes did you fill?
    ask_moon_help: !t Each hole that is still empty is a Shiny.
    holes: !t Holes filled
    ask_bonus: !t Which bonus kitties follow their rule?
    ask_bonus_help: !t Tap each one that you coloured in, if it follows the rule and its tower has a window filled.
    bonus_same: !t Its tower’s colour
    bonus_different: !t A colour not above
    bonus_space: !t "Bonus space {number}: {rule}"
    ask_wilds: !t How many rainbow stripes did you colour?
    ask_wilds_help: !t There is one for each Wild that you used.
    stripes: !t Stripes coloured
    ask_windows: !t How many windows did you fill?
    ask_windows_help: !t Count them in all your towers.
    windows: !t Windows filled
    ask_matches: !t How many towers match?
    ask_matches_help: !t Count the full towers that have the same symbol in every window.
    matches: !t Matching towers
    tap_full_towers: !t Tap each tower that has every window filled.
    ask_words: !t How many words did you write?
    ask_words_help: !t Count them in all your towers, full or not. Special cards’ names count too.
    ask_circles: !t How many words did you circle?
    ask_circles_help: !t Look at the words in your towers.

    # Scoring: answers that cannot be right
    at_most: !t "A playmat has room for only {count}."
    pick_one: !t Tap Yes or No.
    symbol_over: !t "With those towers, {symbol} can be {count} at most. Count again!"
    symbols_over:
      one: !t "With those towers, there is room for only {count} symbol in all. Count again!"
      other: !t "With those towers, there is room for only {count} symbols in all. Count again!"
    symbols_under:
      one: !t "Your playmat must have at least {count} symbol. Count again!"
      other: !t "Your playmat must have at least {count} symbols in all. Count again!"
    colour_over: !t "With those towers, {colour} can be {count} at most. Count again!"
    colour_under: !t "With those doors, {colour} must be at least {count}. Count again!"
    colours_over: !t "With those towers, your colours can add up to {count} at most. Count again!"
    colours_under: !t "From your other answers, your colours must add up to at least {count}. Count again!"
    pair_under: !t "Two towers of one colour need at least {count} of that colour. Count again!"
    doubles_over:
      one: !t "With those towers, you can have circled only {count} word."
      other: !t "With those towers, you can have circled only {count} words."
    twice_over:
      one: !t "With those towers, only {count} word can be there twice."
      other: !t "With those towers, only {count} words can be there twice."
    matches_over: !t "With that many windows, matching towers can be {count} at most. Count again!"
    too_few_words: !t "With those towers, Words must be at least {count}. Count again!"
    too_many_words: !t "With those towers, Words can be {count} at most. Count again!"
    circles_past_words: !t You cannot have more circles than words. Count again!
    recount: !t Go and check

    # Scoring: the winner
    ask_youngest: !t It’s a tie! Who is youngest?
    ask_youngest_help: !t Points, towers, doors and Shinies are all level, so the youngest wins.
    wins: !t "{name} wins!"
    well_done: !t "Well done, {name}!"
    juniors_win:
      one: !t "{names} has the most stars!"
      other: !t "{names} have the most stars!"
    best_starters:
      one: !t "{names} wins the starter game!"
      other: !t "{names} win the starter game!"
    points:
      one: !t "{points} point"
      other: !t "{points} points"
    stars:
      one: !t "{count} star"
      other: !t "{count} stars"
    tie_towers: !t It was a tie, and filling every tower wins it.
    tie_doors: !t It was a tie, and filling every door wins it.
    tie_shiny: !t It was a tie, and the higher Shiny Score wins it.
    tie_youngest: !t It was a tie, and the youngest wins it.
    see_chart_help: !t Tap a name to see what to write on that playmat.
    chart: !t "{name}, write this on your playmat"
    change_answers: !t Change answers

    # The playmat's score chart
    chart_towers: !t Towers
    chart_symbols: !t Most symbols
    chart_colours: !t Most colours
    chart_doubles: !t Doubles & doors
    chart_shinies: !t Shinies & kitties
    chart_wilds: !t Wilds
    line_towers: !t Tower Points
    line_both: !t "Both {count}-storey"
    line_same_colour_towers: !t Two towers same colour
    line_doubles: !t Doubles
    line_most_doubles: !t Most Doubles
    line_bad_doubles: !t Bad Doubles
    line_doors: !t Door Points
    line_all_doors: !t All Doors
    line_shiny: !t Shiny Score
    line_no_shiny_used: !t No Shiny Used
    line_no_shiny_left: !t No Shiny Left
    line_bonus_spaces: !t Sparkle Kitty Bonus
    line_no_wilds: !t No Wilds Used
    line_all_wilds: !t All Wilds Used
    chart_starter: !t Your points
    line_words: !t Words
    line_circles: !t Circled words
    line_flags: !t Flags
    total: !t Total

    # For screen readers
    spell_name: !t "{colour} {symbol}: {word}"
    special_name: !t "{colour} {name}"
    heard_turn: !t "Turn {turn}. {first} {second}"
    heard_spell: !t "{card}."
    heard_special: !t "{card}. {reminder}"
    heard_count: !t "{thing}: {count}"

  # Shown beside a special card.
  reminders:
    wild: !t Colour in a stripe of your rainbow. Play that colour in a tower or on a door.
    sparkle: !t It fits any symbol! Play its colour in a tower, on a door or in a bonus space.
    kitty: !t It fits any symbol! Play its colour in a tower, on a door or in a bonus space.
    dark: !t You may spend a Shiny to black out a window that you have filled.

  # The page's colours, from the palette.
  theme:
    ink: ink
    accent: berry
    sky: lilac-light
    horizon: rose
    panel: cream
    button: gold
    button_shade: gold-shade
    quiet: mist
    quiet_shade: lilac

  # The page replaces these with every card that any choice of symbols can deal.
  faces: "{{ unique(cards) }}"

# The page finds each picture by its label, and fits it to the screen.
pieces:
  # The deck's card without its white edge, for a wide screen.
  - for: card in faces
    label: card
    size: [58, 83.4]
    front: [spell_card: {card: "{{ card }}"}]
  - {label: back, size: [58, 83.4], front: [card_back: {size: [57.5, 82.9], rounded: true}]}

  # For an upright screen, where one card stands above the other, and for past turns.
  - for: card in faces
    label: wide-card
    size: [76, 66]
    front: [wide_card: {card: "{{ card }}"}]
  - {label: wide-back, size: [76, 66], front: [card_back: {size: [76, 66], rounded: true}]}

  - for: symbol in all_symbols
    label: symbol
    size: 20
    front:
      - plain_symbol: {symbol: "{{ symbol }}", size: 20, shade: pink-shade}

  - {label: logo, size: [100, 16], front: [logo: {width: 100}]}
  - {label: castle, size: 50, front: [image: {file: card-castle.svg, size: 50}]}
  - {label: moon, size: 34, front: [image: {file: sky-moon.svg, size: 34}]}
  - {label: kitty, size: [22, 26], front: [{hero: {size: 22}, anchor: bottom}]}

  # The parts of the playmat that scoring asks about.
  - for: plan in towers
    label: tower
    size: [54, "{{ 38 + plan.stories * 28 }}"]
    front:
      - for: floor in range(plan.stories)
        anchor: top
        at: [0, "{{ 37 + floor * 28 }}"]
        group:
          - rect: {size: [44, 28], fill: lilac, stroke: ink, stroke_width: 0.8}
          - image: {file: castle-window.svg, size: [24, 22.9]}
      - {image: {file: castle-pennant.svg, size: [27, 12.9]}, anchor: top, at: [11.6, 0.2]}
      - {image: {file: castle-roof.svg, size: [52, 36]}, anchor: top, at: [0, 2.5]}
      - {text: {value: "{{ plan.points }}", font: title, weight: 800, pt: 26, min_pt: 6, max_size: [38, auto]}, anchor: top, pivot: centre, at: [0, 31]}
  - for: colour in colours
    label: chip
    size: 10
    front: [colour_chip: {colour: "{{ colour }}", size: 10}]
  - {label: door, size: [38, 30.3], front: [image: {file: castle-door.svg, size: [38, 30.3]}]}
  - {label: shield, size: [10, 11], front: [image: {file: castle-shield.svg, size: [10, 11]}]}
  - {label: bonus, size: [17, 12], front: [bonus_face: {size: [17, 12]}]}
  - {if: "picture('rainbow')", label: wild, size: 24, front: [figure: {name: special-wild, size: 24}]}
  - {label: puff, size: [22, 18], front: [image: {file: sky-puff.svg, size: [22, 18]}]}
  - {label: rosette, size: [34, 20], front: [image: {file: castle-rosette.svg, size: [34, 20]}]}

  - label: twinkle
    size: 10
    front:
      - path: {d: M5 0.5 Q5.9 4.1 9.5 5 Q5.9 5.9 5 9.5 Q4.1 5.9 0.5 5 Q4.1 4.1 5 0.5 Z, fill: gold, stroke: ink, stroke_width: 0.5}

  # Two banks of cloud, along the foot of the screen.
  - label: clouds
    size: [320, 40]
    front:
      - for: fill, shift, drop in [['lilac', 0, 0], ['white', 14, 9]]
        at: [0, "{{ drop }}"]
        group:
          size: [320, 40]
          of:
            - for: i in range(17)
              let: {x: "{{ i * 21.5 - 175 + shift + 2.5 * sin(i * 130) }}", size: "{{ 35 + 5 * sin(i * 100 + shift) }}"}
              ellipse: {size: "{{ size }}", fill: "{{ fill }}"}
              at: ["{{ x }}", "{{ 16 - x * x / 2200 }}"]
            - rect: {size: [320, 12], fill: "{{ fill }}"}
              anchor: bottom
