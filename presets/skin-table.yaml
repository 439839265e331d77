description: A physical table of pre-integrated scattering in skin.
table: skin
