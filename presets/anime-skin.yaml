description: Anime skin, with a saturated line at the shadow's edge.
gradient:
  - {at: 0, color: "#d99aa0"}
  - {at: 104deg, color: "#e3a39c"}
  - {at: 93deg, color: "#f58f7e"}  # the warm fringe
  - {at: 93deg, color: "#ffe3d0", blur: 0.02}
  - {at: 1, color: "#fff0e2"}
