description: Leaves, with yellow-green light shining through from behind.
gradient:
  space: oklab
  ease: spline
  stops:
    - {at: 180deg, color: "#9ab82c"}  # transmitted
    - {at: 98deg, color: "#173a24"}
    - {at: 55deg, color: "#47853a"}
    - {at: 0deg, color: "#b4d878"}
