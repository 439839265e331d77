description: A physical table of the colours of a film up to 1000 nm thick.
table: thin-film
