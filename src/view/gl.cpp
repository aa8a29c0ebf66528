#include "view/gl.hpp"

#include <array>
#include <numeric>
#include <shader_sources.hpp>
#include <stdexcept>
#include <string>

namespace leeway {
namespace {

/// Returns the compiler's log.
std::string attach_shader(GLuint program, GLenum stage, const char* source) {
  const std::array parts{"#version 300 es\n", shaders::camera_glsl, source};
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

QuadBuffer::QuadBuffer(std::initializer_list<int> attribute_sizes) {
  glBindVertexArray(vertex_array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  const auto stride = static_cast<GLsizei>(
      sizeof(float) * std::reduce(attribute_sizes.begin(), attribute_sizes.end()));
  GLuint location = 0;
  std::size_t offset = 0;
  for (const int size : attribute_sizes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes its offsets as pointers.
    const auto* const start = reinterpret_cast<const void*>(offset);
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, stride, start);
    glVertexAttribDivisor(location, 1);
    ++location;
    offset += size * sizeof(float);
  }
  glBindVertexArray(0);
}

}  // namespace leeway
