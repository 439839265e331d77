presets: [Art]
output: Assets
engine: unity
workflow: gamma
rules: {monotonic: warning}
textures:
  - files: ["Assets/**/*_ramp.png"]
    model: lambert-ramp
    set: {scale: 0.9}
    ignore: {banding: posterised}
    golden: ball.png
