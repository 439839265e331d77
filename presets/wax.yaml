description: Candle wax that glows amber far into its shadow.
gradient:
  space: oklab
  ease: spline
  stops: ["#6b2a10", "#a8501a", "#e39a45", "#f8d896", "#fff6dc"]
