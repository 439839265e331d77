description: Four grey steps for the MeshToonMaterial of three.js.
model: three-toon
size: 4x1
gradient: ["#101010", "#303030", "#909090", white]
