uniform sampler2D ramp : hint_albedo, source_color;
