#pragma once

// Owners of WebGL objects. All of them die with the context, and are made anew after it.

#include <GLES3/gl3.h>

#include <cstddef>
#include <span>
#include <vector>

#include "view/look.hpp"

namespace leeway {

template <void (*create)(GLsizei, GLuint*), void (*destroy)(GLsizei, const GLuint*)>
class GlObject {
 public:
  GlObject() { create(1, &id_); }
  GlObject(const GlObject&) = delete;
  GlObject& operator=(const GlObject&) = delete;
  ~GlObject() { destroy(1, &id_); }

  [[nodiscard]] GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using GlTexture = GlObject<glGenTextures, glDeleteTextures>;

/// A viewport as the shaders see it.
struct Pass {
  Viewport viewport;
  float pixel_ratio = 1;
};

class GlProgram {
 public:
  /// Throws std::runtime_error with the compiler's log.
  GlProgram(const char* vertex_source, const char* fragment_source);
  GlProgram(const GlProgram&) = delete;
  GlProgram& operator=(const GlProgram&) = delete;
  ~GlProgram() { glDeleteProgram(id_); }

  /// Makes this the current program, and sets the uniforms of shaders/camera.glsl.
  void use(const Pass& pass) const;

  [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(id_, name); }
  void set_rgb(const char* name, Rgb rgb) const;

 private:
  GLuint id_;
};

/// Records made of groups of four floats, each drawn as one quad. shaders/records.glsl reads them.
class QuadBuffer {
 public:
  template <class Record>
  void draw(std::span<const Record> records) {
    static_assert(sizeof(Record) % texel_bytes == 0);
    upload(std::as_bytes(records));
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * records.size()));
  }

 private:
  static constexpr std::size_t texel_bytes = 4 * sizeof(float);

  void upload(std::span<const std::byte> bytes);

  GlTexture texture_;
  std::vector<std::byte> padded_;
};

/// Binds a texture whose texels are data, and so must never be blended.
void bind_data_texture(const GlTexture& texture);

}  // namespace leeway
