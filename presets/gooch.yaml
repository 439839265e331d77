description: Gooch shading for technical drawings, from cool blue to warm yellow.
gradient: {space: oklab, stops: ["#2c3f9e", "#a08496", "#ffdf70"]}
