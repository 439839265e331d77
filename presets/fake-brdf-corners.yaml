description: The classic four-corner fake BRDF, which shows where a lookup lands.
grid:
  - [red, white]
  - [black, blue]
