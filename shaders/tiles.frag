// The sky and every tile, with one texture read a pixel whatever the level's size.
// The cells lie in the texture row after row, wrapped at its width. Red is the kind of tile;
// green has a bit for each side that joins its neighbour, and one for a solid tile above or,
// for spikes, for hanging from it.
uniform highp usampler2D u_cells;
uniform ivec2 u_level_size;
uniform vec3 u_sky_top;
uniform vec3 u_sky_bottom;
uniform vec3 u_tile_colours[24];
uniform bool u_is_top_down;
uniform bool u_wraps;

in vec2 v_world;
in float v_depth;
out vec4 colour;

// As in src/core/level/tile.hpp.
const uint COIN = 1u, MUD = 3u, WATER = 4u, ONE_WAY = 5u, HIDDEN = 6u, SPIKES = 7u, LADDER = 8u,
           PATH_MARK = 9u;
const uint GROUND = 16u, BRICK = 17u, PRIZE_BLOCK = 18u, PIPE = 19u, CANNON = 20u, SPRING = 21u,
           VOID = 22u;
// As in src/view/tile_layer.cpp.
const uint JOINS_LEFT = 1u, JOINS_RIGHT = 2u, JOINS_UP = 4u, JOINS_DOWN = 8u, COVERED = 16u;

float tile_coverage(float distance_tiles) {
  return coverage(distance_tiles * min(u_scale.x, u_scale.y));
}

// Fades fine patterns out when tiles get too small to show them.
float detail() {
  return smoothstep(7.0, 14.0, min(u_scale.x, u_scale.y));
}

// Two ridges of far hills, which slide more slowly than the level.
vec3 sky() {
  vec3 air = mix(u_sky_top, u_sky_bottom, v_depth);
  float height = float(u_level_size.y) - v_world.y;
  float far_x = v_world.x - 0.7 * u_origin.x;
  float near_x = v_world.x - 0.45 * u_origin.x;
  float far_ridge = 6.2 + 1.5 * sin(far_x * 0.17 + 1.0) + 0.7 * sin(far_x * 0.41);
  float near_ridge = 3.6 + 1.1 * sin(near_x * 0.23 + 4.0) + 0.5 * sin(near_x * 0.53);
  float hills = tile_coverage(height - far_ridge) + tile_coverage(height - near_ridge);
  return mix(air, u_tile_colours[GROUND], 0.075 * hills * detail());
}

uvec2 cell_at(ivec2 cell) {
  int index = cell.y * u_level_size.x + cell.x;
  int width = textureSize(u_cells, 0).x;
  return texelFetch(u_cells, ivec2(index % width, index / width), 0).rg;
}

// A rounded square that runs on through every side that joins a neighbour.
float outline(vec2 local, uint sides) {
  vec2 low = vec2((sides & JOINS_LEFT) != 0u ? -1.0 : 0.0, (sides & JOINS_UP) != 0u ? -1.0 : 0.0);
  vec2 high = vec2((sides & JOINS_RIGHT) != 0u ? 2.0 : 1.0, (sides & JOINS_DOWN) != 0u ? 2.0 : 1.0);
  return rounded_box(local - (low + high) / 2.0, (high - low) / 2.0, 0.14);
}

// How much darker (below 0) or lighter the tile's pattern makes this point.
float pattern(uint kind, vec2 local, uint sides) {
  vec2 from_centre = abs(local - 0.5);
  if (kind == BRICK) {
    float joint_x = abs(fract(local.x + (local.y < 0.5 ? 0.5 : 0.0)) - 0.5);
    float joint_y = min(from_centre.y, 0.5 - from_centre.y);
    return -0.13 * tile_coverage(min(joint_x, joint_y) - 0.025);
  }
  if (kind == PRIZE_BLOCK) return -0.2 * tile_coverage((from_centre.x + from_centre.y - 0.24) * 0.7);
  if (kind == PIPE) {
    float shine = (sides & JOINS_LEFT) == 0u ? tile_coverage(abs(local.x - 0.38) - 0.08) : 0.0;
    float rim = (sides & JOINS_UP) == 0u ? tile_coverage(abs(local.y - 0.55) - 0.03) : 0.0;
    return 0.08 * shine - 0.18 * rim;
  }
  if (kind == SPRING) {
    float chevrons = abs(abs(local.y - 0.47 - 0.8 * from_centre.x) - 0.13) - 0.055;
    return 0.75 * tile_coverage(max(chevrons, from_centre.x - 0.27));
  }
  if (kind == CANNON) {
    return (sides & JOINS_UP) == 0u ? -0.35 * tile_coverage(length(from_centre) - 0.22) : 0.0;
  }
  return -0.06 * tile_coverage(0.485 - max(from_centre.x, from_centre.y));
}

vec3 solid(uint kind, vec2 local, uint sides) {
  float light = pattern(kind, local, sides);
  if ((sides & COVERED) == 0u) light += 0.2 * tile_coverage(local.y - 0.13);
  light *= detail();
  return mix(u_tile_colours[kind], vec3(step(0.0, light)), abs(light));
}

vec3 from_above(ivec2 cell, vec2 local) {
  if (cell != clamp(cell, ivec2(0), u_level_size - 1)) return u_sky_bottom;
  uvec2 tile = cell_at(cell);
  vec3 shade = u_sky_top;
  if (tile.r != 0u) {
    // Mud is speckled and water has waves, so that colour is not the only cue.
    float speckles = length(fract(local * 3.0 + vec2(0.5 * floor(local.y * 3.0), 0.0)) - 0.5) / 3.0 - 0.035;
    float waves = abs(fract(local.y * 3.0 + 0.14 * sin(local.x * 12.566)) - 0.5) / 3.0 - 0.018;
    float marks = tile.r == GROUND ? 0.0 : tile_coverage(tile.r == MUD ? speckles : waves);
    vec3 ground = u_tile_colours[tile.r] * (1.0 - 0.16 * marks * detail());
    shade = mix(shade, ground, tile_coverage(outline(local, tile.g)));
  }
  vec2 to_border = 0.5 - abs(local - 0.5);
  float grid_line = coverage(min(to_border.x, to_border.y) * u_scale.x - 0.5);
  return mix(shade, u_tile_colours[GROUND], 0.35 * grid_line * detail());
}

// The signed distance to the figure in a tile that is not solid.
float figure(uint kind, vec2 local, uint sides) {
  vec2 from_centre = abs(local - 0.5);
  if (kind == COIN) return abs(length((local - 0.5) * vec2(1.25, 1.0)) - 0.15) - 0.06;
  if (kind == PATH_MARK) return 0.7 * (from_centre.x + from_centre.y - 0.13);
  if (kind == ONE_WAY) {
    float plank = max(outline(local, sides & (JOINS_LEFT | JOINS_RIGHT)), local.y - 0.24);
    float bracket = 0.7 * (local.y + from_centre.x - 0.46);
    return min(plank, max(bracket, 0.1 - local.y));
  }
  if (kind == HIDDEN) {
    float frame = abs(rounded_box(local - 0.5, vec2(0.44), 0.12)) - 0.035;
    // Only its underside is solid, so only that is an unbroken line.
    return local.y > 0.8 ? frame - 0.015 : max(frame, 0.22 - min(from_centre.x, from_centre.y));
  }
  if (kind == SPIKES) {
    float height = (sides & COVERED) != 0u ? local.y : 1.0 - local.y;
    return 0.27 * (height - 0.6 + 1.2 * abs(fract(local.x * 3.0) - 0.5));
  }
  float rungs = max(abs(fract(local.y * 3.0 + 0.3) - 0.5) / 3.0 - 0.04, from_centre.x - 0.3);
  return min(abs(from_centre.x - 0.3) - 0.05, rungs);
}

vec3 from_the_side(ivec2 cell, vec2 local) {
  vec3 air = sky();
  bool is_outside = cell.x < 0 || cell.x >= u_level_size.x;
  if (is_outside && !u_wraps) {
    // The level's sides are walls.
    float stripe = tile_coverage(abs(fract(v_world.x + v_world.y) - 0.5) - 0.08);
    return mix(air, u_tile_colours[GROUND], 0.14 + 0.14 * stripe);
  }
  if (cell.y < 0) return air;

  bool is_below = cell.y >= u_level_size.y;
  int col = is_outside ? int(mod(float(cell.x) + 0.5, float(u_level_size.x))) : cell.x;
  uvec2 tile = cell_at(ivec2(col, min(cell.y, u_level_size.y - 1)));
  // The bottom row runs on downward, so that the level does not float.
  uint sides = tile.g | (is_below ? JOINS_UP | COVERED : 0u);
  vec3 shade = air;
  if (tile.r == VOID) {
    shade = mix(u_tile_colours[VOID], u_tile_colours[GROUND], 0.3);
  } else if (tile.r >= GROUND) {
    shade = mix(air, solid(tile.r, local, sides), tile_coverage(outline(local, sides)));
  } else if (tile.r != 0u && !is_below) {
    shade = mix(air, u_tile_colours[tile.r], tile_coverage(figure(tile.r, local, sides)));
  }
  // Beyond the sides of a level that wraps, its other side shows faintly.
  return is_outside ? mix(air, shade, 0.25) : shade;
}

void main() {
  ivec2 cell = ivec2(floor(v_world));
  vec2 local = fract(v_world);
  if (u_is_top_down) {
    colour = vec4(from_above(cell, local), 1.0);
  } else {
    colour = vec4(from_the_side(cell, local), 1.0);
  }
}
