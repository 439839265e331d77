description: Translucent green stone, with light leaking through its thin edges.
span: reachable
grid:
  space: oklab
  ease: spline
  colors:
    - ["#06261c", "#0f5a3c", "#4fae7c", "#c9f0d2"]  # facing the viewer
    - ["#14573a", "#1c7a4e", "#58b884", "#bdeccb"]
    - ["#6fd08e", "#74d49a", "#a5e8bc", "#e8fff0"]  # the outline
