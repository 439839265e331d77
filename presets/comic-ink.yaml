description: Comic-book colour, with black shadows and an inked outline.
span: reachable
layers:
  - gradient:
      ease: step
      stops:
        - {at: 0, color: "#1a1424"}
        - {at: 108deg, color: "#a82838", blur: 0.01}
        - {at: 80deg, color: "#f0503c", blur: 0.01}
        - {at: 20deg, color: "#fff0d0", blur: 0.006}
  - gradient: ["#1a1424"]
    mask: smoothstep(0.33, 0.3, v)
