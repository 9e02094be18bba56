# What can be wrong with any picture's file, and with a photo or other picture made of pixels.
# Each is a whole sentence, so that this file can be translated. {picture} is the file's name.

not-a-picture:
  message: "{picture} is damaged, or is not a kind of picture that can be read"
  hint: Export it again as SVG, PDF, PNG or JPEG.
picture-empty:
  message: "{picture} is empty"
  hint: Copy, download or export the picture again.
picture-damaged:
  message: "{picture} is damaged or cut short"
  hint: Copy, download or export the picture again.
picture-misnamed:
  message: "{picture} is really in the {format} format"
  hint: Rename it to "{name}".
picture-too-large:
  message: "{picture} is over the limit of {most} million pixels"
  hint: "Scale it down: 300 pixels to the inch is enough for print."
low-resolution:
  message: "{picture} prints at only {dpi} dpi"
  hint: For 300 dpi, export it at {pixels} pixels.
  page_hint: It may look blurred. Zoom in less, or choose a larger picture.
no-heic-reader:
  message: "{picture} is a HEIC picture, and no HEIC reader is installed"
  hint: Export it as JPEG, or install pillow-heif beside playpress.
  page_hint: Export it as JPEG.
picture-has-frames:
  message: "{picture} has several frames or pages, and only the first is printed"
  hint: Save the one you want as a picture of its own.
picture-profile-unusable:
  message: "{picture} has a colour profile that cannot be used, so its colours may be off"
  hint: Export it again as sRGB.
picture-lacks-profile:
  message: "{picture} is CMYK with no colour profile, so its colours are approximate"
  hint: Export it again as sRGB, or with its profile.
no-drawing-found:
  message: "no drawing was found in {picture}"
  hint: "Photograph it again from closer, in good light. To print the photo as it is, choose `cutout: false`."
  page_hint: Take the photo again from closer, in good light.
picture-cut-out:
  message: "The drawing in {picture} was cut out."
picture-framed:
  message: "{picture} was framed as a portrait."
  hint: "To choose the part that shows, use choices like {field_pictures} {slot}.zoom=2 and {slot}.focus=0.5,0.3."
  page_hint: ""
picture-unused:
  message: "{picture} is not on any of the pages that were printed"
  hint: Print the whole game, or choose another part.
