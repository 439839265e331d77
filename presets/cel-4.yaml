description: Four flat tones, the last a highlight.
gradient:
  ease: step
  stops:
    - {at: 0, color: "#424566"}
    - {at: 100deg, color: "#8583a6", blur: 0.01}
    - {at: 72deg, color: "#cfc8d4", blur: 0.01}
    - {at: 34deg, color: "#fffaf0", blur: 0.01}
