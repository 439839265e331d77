description: Mother of pearl, with pink and green drifting towards the outline.
span: reachable
grid:
  space: oklab
  ease: spline
  colors:
    - ["#8d8296", "#a79cae", "#e6dcdc", "#fffdf8"]  # facing the viewer
    - ["#9c8298", "#c2a0b8", "#f4cfdc", "#fff0ee"]
    - ["#9cc4c4", "#b0d8d4", "#d4f2e6", "#f2fff8"]  # the outline
