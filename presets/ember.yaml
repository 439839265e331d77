description: Glowing coal, brighter than white at its core, as a half-float EXR.
depth: half
gradient:
  space: oklab
  stops:
    - {at: 0, color: "#140808"}
    - {at: 95deg, color: "#38100c"}
    - {at: 62deg, color: "#d0340c"}
    - {at: 0deg, color: "#ffa040", intensity: 3}
