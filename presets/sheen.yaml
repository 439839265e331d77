description: A physical table of the albedo of the Charlie cloth lobe.
table: sheen
depth: float  # it passes 1 at grazing angles
