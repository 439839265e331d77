shader_type spatial;
// the ramp
uniform highp sampler2D ramp : source_color, /* soft */ filter_linear_mipmap;
