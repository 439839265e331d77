description: A physical table of the Beckmann distribution, for skin's highlight.
table: beckmann
