// One quad for each small shape: bodies, inputs, deaths, the start and the goal.
layout(location = 0) in vec4 a_box;  // The centre in tiles, then the half size in pixels.
layout(location = 1) in vec4 a_colour;
layout(location = 2) in vec2 a_look;  // The shape, and the way it faces.

out vec2 v_local;  // Pixels from the centre.
flat out vec2 v_half_size;
flat out vec4 v_colour;
flat out int v_shape;
flat out float v_facing;

void main() {
  v_half_size = a_box.zw;
  v_colour = a_colour;
  v_shape = int(a_look.x);
  v_facing = a_look.y;
  v_local = (quad_corner(gl_VertexID) * 2.0 - 1.0) * (v_half_size + 2.0);
  gl_Position = to_clip(to_screen(a_box.xy) + v_local);
}
