// One quad over the whole viewport.
out vec2 v_world;
out float v_depth;  // 0 at the top of the viewport and 1 at the bottom.

void main() {
  vec2 corner = quad_corner(gl_VertexID);
  v_world = u_origin + corner * u_viewport / u_scale;
  v_depth = corner.y;
  gl_Position = to_clip(corner * u_viewport);
}
