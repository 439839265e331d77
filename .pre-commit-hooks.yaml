- id: rampkit-check
  name: rampkit check
  description: Finds ramp textures that would look wrong in the game. Needs rampkit on the PATH.
  entry: rampkit check --allow-empty
  language: system
  # A named file is always checked, ramp or not, so rampkit picks the files itself.
  pass_filenames: false
  # Pictures, their settings, and what presets may read.
  files: |
    (?xi)\.(png|tga|exr|tiff?|ktx2|dds|vtf|jpe?g|bmp|psd|hdr|webp
      |meta|import|(gd)?shader|ya?ml
      |css|ggr|grd|svg|gradients|asset|prefab|unity|tres|tscn|gpl|hex|ase)$
