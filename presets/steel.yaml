description: Cold brushed steel, with banded reflections.
gradient:
  space: oklab
  ease: smooth
  stops:
    - {at: 180deg, color: "#5c6672"}
    - {at: 112deg, color: "#3d4550"}
    - {at: 88deg, color: "#1b2027"}
    - {at: 66deg, color: "#7d8a98"}
    - {at: 50deg, color: "#66727f"}
    - {at: 24deg, color: "#ccd6e0"}
    - {at: 0deg, color: "#ffffff"}
