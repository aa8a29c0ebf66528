// One quad for each straight piece of a path.
uniform float u_width;
uniform float u_cap;  // 1 for round ends; 0 for none, where translucent overlaps would show.

out vec2 v_local;  // Pixels along the piece and across it.
flat out float v_length;
flat out float v_along;
flat out float v_opacity;

void main() {
  vec4 ends = record_part(0, 2);      // From xy to zw.
  float along = record_part(1, 2).x;  // The path's length before this piece, in tiles.
  vec2 from = to_screen(ends.xy);
  vec2 span = to_screen(ends.zw) - from;
  v_length = max(length(span), 0.001);
  v_along = along * u_scale.x;
  v_opacity = record_part(1, 2).y;

  vec2 corner = record_corner();
  float reach = u_width / 2.0 + 1.0;
  v_local = vec2(mix(-reach * u_cap, v_length + reach * u_cap, corner.x), mix(-reach, reach, corner.y));
  vec2 forward = span / v_length;
  gl_Position = to_clip(from + forward * v_local.x + vec2(-forward.y, forward.x) * v_local.y);
}
