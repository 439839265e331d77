description: One skin ramp in five tones.
variants:
  porcelain: {shade: "#54393f", blush: "#c47d72", mid: "#efc3ae", lit: "#fff0e4"}
  golden: {shade: "#442c28", blush: "#ab6446", mid: "#dca674", lit: "#f7d8a8"}
  olive: {shade: "#382822", blush: "#8f5638", mid: "#bd8e60", lit: "#dfbb8c"}
  brown: {shade: "#2a1b1c", blush: "#6e3826", mid: "#9a603c", lit: "#c48c60"}
  deep: {shade: "#1a1217", blush: "#45221c", mid: "#643a28", lit: "#8f6046"}
gradient:
  space: oklab
  ease: spline
  stops:
    - {at: 140deg, color: $shade}
    - {at: 88deg, color: $blush}
    - {at: 62deg, color: $mid}
    - {at: 0deg, color: $lit}
