description: Blue anime hair, with a ring of shine.
gradient:
  ease: step
  stops:
    - {at: 0, color: "#27306b"}
    - {at: 118deg, color: "#1d2152", blur: 0.08}
    - {at: 86deg, color: "#4763c4", blur: 0.01}
    - {at: 42deg, color: "#b9dcff", blur: 0.01}  # the ring
    - {at: 35deg, color: "#5878d8", blur: 0.02}
