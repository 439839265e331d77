uniform sampler2D ramp[4] : source_color, filter_nearest;
