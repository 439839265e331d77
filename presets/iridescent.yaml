description: A beetle's shell, whose hue turns with the view angle.
span: reachable
layers:
  - gradient:
      along: v
      space: oklch
      hue: decreasing
      stops: ["oklch(0.8 0.12 70)", "oklch(0.66 0.19 330)", "oklch(0.66 0.15 255)", "oklch(0.82 0.15 160)"]
  - gradient: {ease: smooth, stops: ["#26203a", "#5c5878", white]}
    blend: multiply
  - gradient: [{at: 22deg, color: black, ease: smooth}, {at: 0deg, color: "#d8d8d8"}]
    blend: screen
