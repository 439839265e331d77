description: A dark surface with a cyan rim that is strongest away from the light.
span: reachable
layers:
  - gradient: {space: oklab, ease: smooth, stops: ["#10121c", "#232838", "#aab0c4"]}
  - gradient: ["#7fe8ff", "#4cc4f0", "#1c4a66"]
    blend: screen
    mask: smoothstep(0.55, 0.15, v)
