description: Night lighting, with a silver-blue key over deep indigo.
gradient:
  space: oklab
  stops:
    - {at: 0, color: "#0b0d20"}
    - {at: 95deg, color: "#171d40", ease: smooth}
    - {at: 55deg, color: "#5878b0"}
    - {at: 0deg, color: "#d4e6ff"}
