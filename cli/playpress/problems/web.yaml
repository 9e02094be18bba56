# What can go wrong in serving the page or the preview, or in building a site.

port-in-use:
  message: port {value} is in use
  hint: Choose another with {field_port}, or leave {field_port} out for any that is free.
port-not-allowed:
  message: port {value} may not be used
  hint: Choose another with {field_port}, or leave {field_port} out for any that is free.
same-game-name:
  message: two games are called "{value}"
  hint: Rename one folder.
preview-stopped: the preview has stopped

needs-node:
  message: building a site needs Node.js, and its program `{program}` was not found
  hint: Install Node.js 20 or later. To use the page on this computer only, run `playpress app`.
needs-uv-or-pip:
  message: building a site needs uv 0.14 or later, or pip, and neither was found
  hint: Install uv.
update-uv: "Update uv: `uv self update`, or the way that you installed it."
download-failed:
  message: "could not fetch {package} with {program}{output}"
  hint: Check the connection, and try again. Only the first build needs one.
download-differs:
  message: the {package} that npm fetched is not the published one
  hint: Check which registry npm uses, with `npm config get registry`.
cache-not-writable:
  message: "cannot write {path}: {reason}"
  hint: Set PLAYPRESS_CACHE_DIR to a folder that you can write in.
trial-run-failed:
  message: "could not print with the site's engine{output}"
  hint: It needs Node.js 20 or later. If you have that, check the game with `playpress check`.
old-site-in-folder:
  message: "{path} holds a site from playpress 0.2, which has its games' tables and photos whole"
  hint: Replace it with {field_force}, or delete it. Delete it from your web host too.
old-site-replaced:
  message: the earlier site had tables and photos whole, and uploading this one will not remove them
  hint: Empty the site's folder on your web host first. Delete games that you no longer offer from {path}.
site-file-too-large:
  message: "{path} is over {megabytes} MB, which some hosts refuse"
  hint: Use smaller pictures or fonts in the game.
site-has-hidden-rows:
  message:
    one: "the site would publish what is hidden or filtered: row {rows}"
    other: "the site would publish what is hidden or filtered: rows {rows}"
  hint: Show those that belong to the game, and delete the others.
