description: A physical table of scale and bias with Schlick's visibility.
table: dfg-schlick
