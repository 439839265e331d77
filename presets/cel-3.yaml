description: Three flat tones, from cool shadow to warm light.
gradient:
  ease: step
  stops:
    - {at: 0, color: "#575a82"}
    - {at: 95deg, color: "#aaa5c0", blur: 0.01}
    - {at: 62deg, color: "#fff8ee", blur: 0.01}
