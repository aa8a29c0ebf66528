// Put in front of every vertex shader, for drawing one quad for each record. The records lie in a
// texture, row after row. Instanced attributes would do too, but software renderers, which many
// school and office machines fall back on, pay for a whole draw call on each instance.
uniform highp sampler2D u_records;

// One of the `parts` groups of four floats in this vertex's record.
vec4 record_part(int part, int parts) {
  int index = gl_VertexID / 6 * parts + part;
  int width = textureSize(u_records, 0).x;
  return texelFetch(u_records, ivec2(index % width, index / width), 0);
}

// Two triangles: corners 0, 1, 2 and 1, 2, 3.
vec2 record_corner() {
  int vertex = gl_VertexID % 6;
  return quad_corner(vertex < 3 ? vertex : vertex - 2);
}
