description: Soft skin, with light bleeding red past the terminator.
gradient:
  space: oklab
  ease: spline
  stops:
    - {at: 180deg, color: "#3a2428"}
    - {at: 110deg, color: "#5c302e"}
    - {at: 88deg, color: "#a8584a"}  # scattered under the surface
    - {at: 62deg, color: "#dfa184"}
    - {at: 0deg, color: "#fbdcc4"}
