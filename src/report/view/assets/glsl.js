// The shaders surround the code that rampkit printed for a model, and do no lighting of their own.

/** In the order that `wraps` counts in. */
export const wrapOrder = ["clamp", "repeat", "mirror"];

const wrapping = `uniform ivec2 wraps;
float wrapped(float x, int wrap) {
  return wrap == 0 ? clamp(x, 0.0, 1.0) : wrap == 1 ? fract(x) : 1.0 - abs(2.0 * fract(x / 2.0) - 1.0);
}
vec2 wrapped(vec2 uv) {
  return vec2(wrapped(uv.x, wraps.x), wrapped(uv.y, wraps.y));
}`;

const objectVertex = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
uniform mat3 axes;
uniform vec2 scale;
centroid out vec3 surfaceNormal;
void main() {
  vec3 turned = axes * position;
  surfaceNormal = axes * normal;
  gl_Position = vec4(turned.xy * scale, -0.5 * turned.z, 1.0);
}`;

export const Pass = { picture: 0, texel: 1, angle: 2 };

const objectFragment = (/** @type {string} */ modelCode) => `#version 300 es
precision highp float;
${modelCode}
${wrapping}
centroid in vec3 surfaceNormal;
uniform vec3 toLight;
uniform vec2 centre;
uniform float ballRadius;
uniform int pass;
uniform vec4 marked;
out vec4 result;

vec4 asBytes(ivec2 pair) {
  return vec4(pair.x >> 8, pair.x & 255, pair.y >> 8, pair.y & 255) / 255.0;
}

void main() {
  vec3 N = normalize(gl_FrontFacing ? surfaceNormal : -surfaceNormal);
  float cover = 1.0;
  if (ballRadius > 0.0) {
    vec2 at = (gl_FragCoord.xy - centre) / ballRadius;
    N = vec3(at / max(length(at), 1.0), sqrt(max(1.0 - dot(at, at), 0.0)));
    cover = clamp((1.0 - length(at)) * ballRadius + 0.5, 0.0, 1.0);
  }
  vec3 V = vec3(0.0, 0.0, 1.0);
  vec3 color = clamp(rampkit_shade(N, toLight, V, 1.0), 0.0, 1.0);
  if (rampkit_gamma == 0.0)
    color = mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, lessThanEqual(color, vec3(0.0031308)));

  vec2 lookup = rampkit_lookup(N, toLight, V, 1.0).xy;
  vec2 uv = wrapped(lookup);
  vec2 pixelsAway = (abs(uv - marked.xy) - marked.zw) / max(fwidth(lookup), 1e-7);
  if (marked.z > 0.0) {
    float away = max(pixelsAway.x, pixelsAway.y);
    color = mix(color, vec3(0.0), 0.7 * clamp(2.5 - away, 0.0, 1.0));
    color = mix(color, vec3(0.42, 1.0, 0.95), clamp(1.0 - away, 0.0, 1.0));
  }
  if (cover == 0.0) discard;

  ivec2 size = textureSize(ramp, 0);
  if (pass == ${Pass.texel}) result = asBytes(min(ivec2(uv * vec2(size)), size - 1) + 1);
  else if (pass == ${Pass.angle}) result = asBytes(ivec2(round(10.0 * degrees(acos(clamp(dot(N, toLight), -1.0, 1.0)))), 0));
  else result = vec4(color * cover, cover);
}`;

/** Each vertex is one normal, light and shadow, and lands on the texels that it reads. */
const reachVertex = (/** @type {string} */ modelCode) => `#version 300 es
${modelCode}
${wrapping}
uniform float lookups;
uniform vec2 cells;
uniform bool blends;

// Multiples of an irrational number fill 0..1 evenly. The stride is one, times 2^32.
float evenly(uint stride) {
  return float(uint(gl_VertexID) * stride >> 8) / 16777216.0;
}

float withEnds(float x) {
  return clamp(1.02 * x - 0.01, 0.0, 1.0);
}

void main() {
  float nz = withEnds(float(gl_VertexID) / lookups);
  float ndotl = 2.0 * withEnds(evenly(0x6A09E667u)) - 1.0;
  float turn = radians(360.0) * evenly(0x9E3779B9u);
  float lightTurn = radians(360.0) * evenly(0xBB67AE85u);
  vec3 N = vec3(sqrt(1.0 - nz * nz) * vec2(cos(turn), sin(turn)), nz);
  vec3 sideways = vec3(-sin(turn), cos(turn), 0.0);
  vec3 L = ndotl * N + sqrt(1.0 - ndotl * ndotl) * (cos(lightTurn) * sideways + sin(lightTurn) * cross(N, sideways));

  vec2 uv = wrapped(rampkit_lookup(N, L, vec3(0.0, 0.0, 1.0), withEnds(evenly(0xA54FF53Au))).xy);
  vec2 at = clamp(blends ? uv * cells : floor(uv * cells) + 0.5, vec2(0.5), cells - 0.5);
  gl_Position = vec4(2.0 * at / cells - 1.0, 0.0, 1.0);
  // Just under two texels, so that a lookup at a texel's centre reads no neighbour.
  gl_PointSize = blends ? 1.9 : 1.0;
}`;

const reachFragment = `#version 300 es
out lowp vec4 result;
void main() {
  result = vec4(1.0);
}`;

/** @type {Record<"object" | "reach", (modelCode: string) => [vertex: string, fragment: string]>} */
export const programCode = {
  object: (modelCode) => [objectVertex, objectFragment(modelCode)],
  reach: (modelCode) => [reachVertex(modelCode), reachFragment],
};
