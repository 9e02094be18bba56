# What can go wrong in finding, reading and writing files, and what can be wrong in the config file.

file-not-found:
  message: there is no file "{value}"
  hint: Put it in {folder}.
link-leads-out:
  message: "{path} leads out of {folder}"
  hint: Put the file or folder itself there, in place of the link to it.
network-address:
  message: '"{value}" is a network address, and a layout fetches nothing'
  hint: Download the file into the layout's folder, and give its name.
file-outside-folder:
  message: '"{value}" leads out of the layout''s folder'
  hint: Copy the file itself (not a link to it) into {folder}.
bad-file-name:
  message: '"{value}" is not a usable file name'
  hint: Rename the file.
ambiguous-file-name:
  message: '"{value}" could be {first} or {second}'
  hint: "Rename one of them: on Windows and macOS they would be one file."
cannot-read:
  message: "cannot read {path}: {reason}"
  hint: Close any program that has it open.
name-a-file-inside: Name a file inside it.
replace-looping-link: It is a link that leads back to itself. Put the file there in its place.

cannot-write:
  message: "cannot write {path}: {reason}"
  hint: Choose a folder that you can write in.
close-the-viewer: Close it if a viewer has it open, or choose another folder.
rename-the-folder: A folder has that name. Rename it, or choose another folder.
file-in-the-way:
  message: "{path} is in the way: {reason}"
  hint: Nothing was written. Move it, or choose another folder, or add {field_force} to replace it.
kept-as-a-link: it is a link or a device, which playpress did not make
kept-as-read-only: it is read-only
kept-as-an-input: this run reads it
kept-as-not-ours: playpress cannot tell that it wrote this file, or it has been changed since

config-is-looping-link:
  message: the config file {path} is a link that leads back to itself
  hint: Delete the link, or set PLAYPRESS_CONFIG to another file.
config-is-not-a-file:
  message: the config file {path} is not an ordinary file
  hint: Move it away, or set PLAYPRESS_CONFIG to another file.
config-is-read-only:
  message: the config file {path} is read-only
  hint: Allow writing to it, or set PLAYPRESS_CONFIG to another file.
not-toml:
  message: "this is not valid TOML: {reason}"
  hint: 'Write lines like: paper = "a4"'
no-such-setting: there is no setting "{value}"
not-an-offset:
  message: '"{value}" is not an offset'
  hint: Give millimetres right and down, like 3,-1.5.
not-millimetres:
  message: '"{value}" is not a length'
  hint: Give millimetres, like 6.5.
