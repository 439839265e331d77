description: The draughtsman's ball, with orange bounce light and a dark terminator.
gradient:
  space: oklab
  ease: smooth
  stops:
    - {at: 0, color: "#c98a4b"}      # bounce light
    - {at: 0.5, color: "#3c4250"}    # the terminator, darkest on purpose
    - {at: 1, color: "#f0f6ff"}
