description: Two flat tones with a crisp terminator.
gradient:
  ease: step
  stops:
    - {at: 0, color: "#7d80a8"}
    - {at: 90deg, color: "#fff8ee", blur: 0.01}
