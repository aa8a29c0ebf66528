#pragma once

// Owners of WebGL objects. All of them die with the context, and are made anew after it.

#include <GLES3/gl3.h>

#include <cstddef>
#include <initializer_list>
#include <span>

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

/// Records made of floats, each drawn as one quad.
class QuadBuffer {
 public:
  /// The number of floats in each attribute, in the order of their locations.
  explicit QuadBuffer(std::initializer_list<int> attribute_sizes);

  template <class Record>
  void draw(std::span<const Record> records) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(records.size_bytes()), records.data(),
                 GL_STREAM_DRAW);
    glBindVertexArray(vertex_array_.id());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(records.size()));
    glBindVertexArray(0);
  }

 private:
  GlObject<glGenBuffers, glDeleteBuffers> buffer_;
  GlObject<glGenVertexArrays, glDeleteVertexArrays> vertex_array_;
};

}  // namespace leeway
