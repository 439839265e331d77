uniform sampler2D ramp : a, :b;
