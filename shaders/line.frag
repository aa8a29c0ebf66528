uniform vec4 u_colour;
uniform float u_width;
uniform vec2 u_dash;  // The pixels drawn, then the pixels skipped.

in vec2 v_local;
flat in float v_length;
flat in float v_along;
flat in float v_opacity;
out vec4 colour;

void main() {
  float past_end = abs(v_local.x - clamp(v_local.x, 0.0, v_length));
  if (u_dash.y > 0.0) {
    float period = u_dash.x + u_dash.y;
    float from_dash_centre = abs(mod(v_along + v_local.x, period) - period / 2.0);
    past_end = max(past_end, from_dash_centre - u_dash.x / 2.0);
  }
  float distance_px = length(vec2(past_end, v_local.y)) - u_width / 2.0;
  colour = vec4(u_colour.rgb, u_colour.a * v_opacity * coverage(distance_px));
}
