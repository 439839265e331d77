gradient:
  space: oklab
  stops:
    - {at: 0, color: "#2b2350"}
    - {at: 95deg, color: "#6b3a6e"}
    - {at: 80deg, color: "#f0703c"}
    - {at: 1, color: "#ffe9b8"}
