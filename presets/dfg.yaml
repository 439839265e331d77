description: A physical table of GGX's split-sum scale and bias, for image-based light.
table: dfg
