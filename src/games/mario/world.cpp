#include "games/mario/world.hpp"

#include <cstring>

namespace leeway::mario {
namespace {

constexpr int frame_ms = 30;
constexpr std::size_t words_a_sprite = sizeof(Sprite) / sizeof(char32_t);

/// Of its left or top side.
float camera_at(float player, int tiles) {
  float camera = player - camera_px / 2;
  if (camera + camera_px > edge_at(tiles)) camera = edge_at(tiles) - camera_px;
  return std::max(camera, 0.0F);
}

Scan scan_from(float camera_x, float camera_y) {
  const auto cell = [](float px, int more) {
    return static_cast<std::int16_t>(cell_at(px) + more);
  };
  return {cell(camera_x, -1), cell(camera_x + camera_px, 1), cell(camera_y, -1),
          cell(camera_y + camera_px, 1)};
}

}  // namespace

int World::play(State& state, int frames, Gains* gains) {
  state_ = &state;
  gains_ = gains;
  sprites_of(state);
  int done = 0;
  for (; done < frames && player().status == Status::Running; ++done) play_frame();
  store_sprites();
  return done;
}

std::span<const Sprite> World::sprites_of(const State& state) {
  sprites_.assign(state.slots.begin(), state.slots.begin() + state.filled_slots);
  if (const std::u32string_view crowd = state.crowd.words(); !crowd.empty()) {
    sprites_.resize(State::slot_count + crowd.size() / words_a_sprite);
    std::memcpy(static_cast<void*>(&sprites_[State::slot_count]), crowd.data(),
                std::span(crowd).size_bytes());
  }
  return sprites_;
}

void World::store_sprites() {
  const std::size_t filled = std::min(sprites_.size(), State::slot_count);
  std::copy_n(sprites_.begin(), filled, state_->slots.begin());
  for (std::size_t slot = filled; slot < state_->filled_slots; ++slot) state_->slots.at(slot) = {};
  state_->filled_slots = filled;
  if (filled == sprites_.size()) {
    state_->crowd = {};
    return;
  }
  std::u32string crowd((sprites_.size() - filled) * words_a_sprite, 0);
  std::memcpy(crowd.data(), &sprites_[filled], std::span(crowd).size_bytes());
  state_->crowd = InternedList(crowd);
}

void World::play_frame() {
  if (!tick()) return;
  const float camera_x = camera_at(player().x, layout_.width());
  const float camera_y = camera_at(player().y, layout_.height());
  remove_unseen(camera_x);
  spawn(state_->is_imagined ? state_->last_scan : scan_from(camera_x, camera_y));
  update_sprites();
  if (is_player_alive()) update_player();
  check_contacts();
  resolve_hits();
  admit_created();
}

/// Returns whether anything moves in this frame.
bool World::tick() {
  if (player().pause > 0) {
    --player().pause;
    return false;
  }
  int& tick = state_->tick;
  if (terms_.timer_ms == 0) {
    // So a level without cannons comes to rest, and its states merge.
    if (layout_.has_cannons()) tick = (tick + 1) % cannon_ticks;
  } else if (frame_ms * ++tick >= terms_.timer_ms) {
    player().status = Status::TimedOut;
  }
  return player().status == Status::Running;
}

void World::remove_unseen(float camera_x) {
  const float left = camera_x - margin_px;
  const float right = camera_x + camera_px + margin_px;
  const float bottom = edge_at(layout_.height()) + pit_px;
  const auto is_unseen = [&](const auto& body) {
    return body.x < left || body.x > right || body.y > bottom;
  };
  // The Framework counts a fall as a kill by this depth, whatever the level's height.
  constexpr float kill_depth_px = 288;
  fireballs_ = 0;
  for (Sprite& sprite : sprites_) {
    if (is_unseen(sprite)) {
      sprite.is_removed = true;
      if (is_enemy(sprite.type) && sprite.y > kill_depth_px) count(&Gains::kills);
    } else if (sprite.type == Type::Fireball) {
      ++fireballs_;
    }
  }
  if (is_unseen(player())) player().status = Status::Lost;
}

void World::spawn(Scan scan) {
  const Scan last = std::exchange(state_->last_scan, scan);
  const bool is_volley = layout_.has_cannons() && state_->tick % cannon_ticks == 0;
  if (scan == last && !is_volley) return;
  const bool skips_old = !is_volley && last.has_row(scan.first_row) && last.has_row(scan.last_row);
  for (int col = scan.first_col; col <= scan.last_col; ++col) {
    if (skips_old && last.has_col(col)) {
      col = last.last_col;
      continue;
    }
    for (const Source& source : layout_.sources_in(layout_.clamped({col}).col)) {
      const int row = source.cell.row;
      const bool is_new = col == source.cell.col && !(last.has_col(col) && last.has_row(row));
      if (scan.has_row(row) && (source.type == Type::Bullet ? is_volley : is_new))
        spawn_from(source, col);
    }
  }
}

/// `col` is the source's own, except for a cannon that is repeated beyond the level's side.
void World::spawn_from(const Source& source, int col) {
  const float x = edge_at(col) + 8;
  const float y = edge_at(source.cell.row) + 15;
  std::int8_t toward_player = 0;
  if (x > player().x + tile_px) toward_player = -1;
  if (x < player().x - tile_px) toward_player = 1;

  if (source.type == Type::Bullet) {
    const float muzzle = x + 8 * static_cast<float>(toward_player);
    if (toward_player != 0)
      create({.x = muzzle, .y = y, .type = Type::Bullet, .facing = toward_player});
  } else if (std::ranges::contains(sprites_, source.id, &Sprite::origin)) {
    return;
  } else if (source.type == Type::Plant) {
    create({.x = x + 9, .y = y + 3, .ya = -1, .origin = source.id, .type = Type::Plant});
  } else {
    if (toward_player == 0) toward_player = 1;
    create({.x = x,
            .y = y,
            .origin = source.id,
            .type = source.type,
            .facing = toward_player,
            .has_wings = source.has_wings});
  }
}

void World::create(Sprite sprite) {
  update(sprite);
  created_.push_back(sprite);
}

void World::admit_created() {
  if (!created_.empty()) {
    sprites_.insert(sprites_.begin(), created_.begin(), created_.end());
    created_.clear();
  }
  std::erase_if(sprites_, [](const Sprite& sprite) { return sprite.is_removed; });
}

}  // namespace leeway::mario
