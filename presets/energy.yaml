description: A physical table of GGX's albedo and its average, for the Kulla-Conty lobe.
table: energy
