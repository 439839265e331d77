description: Crimson velvet, dark where it faces you and bright at grazing angles.
span: reachable
grid:
  space: oklab
  ease: spline
  colors:
    - ["#12030a", "#26050f", "#560a1e"]  # facing the viewer
    - ["#24060f", "#520b20", "#9c1838"]
    - ["#7a2240", "#d04e70", "#ffb0bc"]  # the outline
