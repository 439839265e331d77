description: Snow under a clear sky, with blue shadows.
gradient:
  space: oklab
  ease: spline
  stops: ["#7d9cd0", "#7490c8", "#a4bce6", "#eef2fa", "#fffdf6"]
