description: A Source lightwarp with cool shadows and a red terminator. Code 128 is neutral.
model: lightwarp
gradient:
  ease: spline
  stops:
    - {at: 180deg, color: "#07080e"}
    - {at: 104deg, color: "#0e0d15"}
    - {at: 88deg, color: "#3c1d18"}
    - {at: 72deg, color: "#64584e"}
    - {at: 0deg, color: "#808080"}
