// One quad for each small shape: bodies, inputs, deaths, the start and the goal.
out vec2 v_local;  // Pixels from the centre.
flat out vec2 v_half_size;
flat out vec4 v_colour;
flat out int v_shape;
flat out float v_facing;

void main() {
  vec4 box = record_part(0, 3);   // The centre in tiles, then the half size in pixels.
  vec4 look = record_part(2, 3);  // The shape, and the way it faces.
  v_half_size = box.zw;
  v_colour = record_part(1, 3);
  v_shape = int(look.x);
  v_facing = look.y;
  v_local = (record_corner() * 2.0 - 1.0) * (v_half_size + 2.0);
  gl_Position = to_clip(to_screen(box.xy) + v_local);
}
