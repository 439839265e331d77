description: A physical table of GGX's bias and albedo, for energy compensation.
table: dfg-multiscatter
