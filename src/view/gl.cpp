#include "view/gl.hpp"

#include <algorithm>
#include <array>
#include <shaders.hpp>
#include <stdexcept>
#include <string>

namespace leeway {
namespace {

/// Returns the compiler's log.
std::string attach_shader(GLuint program, GLenum stage, const char* source) {
  const std::array parts{"#version 300 es\n", shaders::camera_glsl,
                         stage == GL_VERTEX_SHADER ? shaders::records_glsl : "", source};
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, parts.size(), parts.data(), nullptr);
  glCompileShader(shader);
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return log.data();
}

}  // namespace

GlProgram::GlProgram(const char* vertex_source, const char* fragment_source)
    : id_(glCreateProgram()) {
  const std::string log = attach_shader(id_, GL_VERTEX_SHADER, vertex_source) +
                          attach_shader(id_, GL_FRAGMENT_SHADER, fragment_source);
  glLinkProgram(id_);
  GLint is_linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &is_linked);
  if (is_linked == GL_FALSE) throw std::runtime_error("a shader failed to build: " + log);
}

void GlProgram::use(const Pass& pass) const {
  const Viewport& viewport = pass.viewport;
  glUseProgram(id_);
  glUniform2f(uniform("u_origin"), viewport.x, viewport.y);
  glUniform2f(uniform("u_scale"), viewport.scale_x, viewport.scale_y);
  glUniform2f(uniform("u_viewport"), viewport.width, viewport.height);
  glUniform1f(uniform("u_pixel_ratio"), pass.pixel_ratio);
}

void GlProgram::set_rgb(const char* name, Rgb rgb) const {
  const Colour colour = to_colour(rgb);
  glUniform3f(uniform(name), colour.red, colour.green, colour.blue);
}

void QuadBuffer::upload(std::span<const std::byte> bytes) {
  constexpr std::size_t width = 2048;
  const std::size_t rows = bytes.size() / (width * texel_bytes) + 1;
  padded_.resize(rows * width * texel_bytes);
  std::ranges::copy(bytes, padded_.begin());
  bind_data_texture(texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, static_cast<GLsizei>(rows), 0, GL_RGBA,
               GL_FLOAT, padded_.data());
}

void bind_data_texture(const GlTexture& texture) {
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

}  // namespace leeway
