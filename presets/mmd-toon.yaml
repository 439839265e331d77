description: A vertical toon texture for MikuMikuDance, with a rosy shadow.
model: mmd-toon
size: 32x32
gradient:
  along: v
  ease: step
  stops:
    - {at: 0, color: "#d8b4b8"}
    - {at: 90deg, color: white, blur: 0.12}
