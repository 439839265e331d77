description: Matte terracotta for judging sculpts.
gradient:
  space: oklab
  ease: spline
  stops: ["#4a2a22", "#42241e", "#6e3a2a", "#b8704e", "#e0a078"]
