// Put in front of every shader. World positions are in tiles and screen positions in CSS pixels,
// both with y downward.
precision highp float;
precision highp int;

uniform vec2 u_origin;        // The world position at the viewport's top left.
uniform vec2 u_scale;         // Pixels to a tile.
uniform vec2 u_viewport;      // In pixels.
uniform float u_pixel_ratio;  // Device pixels to a pixel.

vec2 to_screen(vec2 world) {
  return (world - u_origin) * u_scale;
}

vec4 to_clip(vec2 screen) {
  return vec4(screen / u_viewport * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}

// The corners of a triangle strip of four vertices, from (0, 0) to (1, 1).
vec2 quad_corner(int vertex) {
  return vec2(vertex & 1, vertex >> 1);
}

// How much of a device pixel a shape covers, from the signed distance to its edge in pixels.
float coverage(float distance_px) {
  return clamp(0.5 - distance_px * u_pixel_ratio, 0.0, 1.0);
}

float rounded_box(vec2 point, vec2 half_size, float radius) {
  vec2 past_core = abs(point) - half_size + radius;
  return length(max(past_core, 0.0)) + min(max(past_core.x, past_core.y), 0.0) - radius;
}
