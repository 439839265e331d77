- id: rampkit-check
  name: rampkit check
  description: Finds ramp textures that would look wrong in the game. Needs rampkit on the PATH.
  entry: rampkit check
  language: system
  # A named file is always checked, ramp or not, so rampkit picks the files itself.
  pass_filenames: false
  files: (?i)\.(png|tga|exr|tiff?|ktx2|dds|vtf|jpe?g|bmp|psd|meta|import|(gd)?shader|ya?ml)$
