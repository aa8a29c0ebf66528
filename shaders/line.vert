// One quad for each straight piece of a path.
layout(location = 0) in vec4 a_ends;    // From xy to zw.
layout(location = 1) in float a_along;  // The path's length before this piece, in tiles.

uniform float u_width;
uniform float u_cap;  // 1 for round ends; 0 for none, where translucent overlaps would show.

out vec2 v_local;  // Pixels along the piece and across it.
flat out float v_length;
flat out float v_along;

void main() {
  vec2 from = to_screen(a_ends.xy);
  vec2 span = to_screen(a_ends.zw) - from;
  v_length = max(length(span), 0.001);
  v_along = a_along * u_scale.x;

  vec2 corner = quad_corner(gl_VertexID);
  float reach = u_width / 2.0 + 1.0;
  v_local = vec2(mix(-reach * u_cap, v_length + reach * u_cap, corner.x), mix(-reach, reach, corner.y));
  vec2 forward = span / v_length;
  gl_Position = to_clip(from + forward * v_local.x + vec2(-forward.y, forward.x) * v_local.y);
}
