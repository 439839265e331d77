description: Polished gold, with a dark band and a hot highlight.
gradient:
  space: oklab
  ease: spline
  stops:
    - {at: 180deg, color: "#a8681c"}  # reflected ground
    - {at: 120deg, color: "#6e3e10"}
    - {at: 88deg, color: "#3d2208"}
    - {at: 58deg, color: "#b87c1e"}
    - {at: 30deg, color: "#f5c94c"}
    - {at: 12deg, color: "#fff1b0"}
    - {at: 0deg, color: "#fffef0"}
