description: Warm copper, with green patina in its shadow.
gradient:
  space: oklab
  ease: spline
  stops:
    - {at: 180deg, color: "#3f8576"}
    - {at: 98deg, color: "#2a2622"}
    - {at: 62deg, color: "#9a4a28"}
    - {at: 28deg, color: "#e58f5c"}
    - {at: 0deg, color: "#ffe6cf"}
