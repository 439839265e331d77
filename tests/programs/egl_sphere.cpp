// Usage: egl_sphere SIZE X Y Z [SHADER TEXTURE SAMPLING OUTPUT]...
// Draws the preview's ball with each `rampkit_shade` function, lit from X Y Z. SAMPLING may hold
// the words srgb, point and repeat.

#include "texture/picture.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include <iostream>

namespace rampkit {
namespace {

constexpr const char* vertex_code = R"(#version 300 es
out vec2 point;
void main() {
    point = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
    gl_Position = vec4(point.x, -point.y, 0, 1); // so that the top row is read first
})";

constexpr const char* fragment_main = R"(
in vec2 point;
uniform sampler2D picture;
uniform vec3 toLight;
out vec4 result;
void main() {
    vec3 N = vec3(point, sqrt(max(1.0 - dot(point, point), 0.0)));
    vec3 lit = clamp(rampkit_shade(picture, N, normalize(toLight), vec3(0, 0, 1)), 0.0, 1.0);
    result = vec4(mix(1.055 * pow(lit, vec3(1.0 / 2.4)) - 0.055, 12.92 * lit,
                      lessThanEqual(lit, vec3(0.0031308))), 1);
})";

void open_context(int size) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                       eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                        version.data())) == EGL_FALSE)
        throw Error({}, "Mesa gives no OpenGL ES 3 context");
    GLuint colors = 0;
    glGenRenderbuffers(1, &colors);
    glBindRenderbuffer(GL_RENDERBUFFER, colors);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size, size);
    GLuint frame = 0;
    glGenFramebuffers(1, &frame);
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors);
    glViewport(0, 0, size, size);
}

GLuint link_program(const fs::path& file) {
    const std::string fragment_code =
        "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n" +
        read_text(file, SIZE_MAX) + fragment_main;
    const GLuint program = glCreateProgram();
    for (const auto& [stage, code] :
         {std::pair{GL_VERTEX_SHADER, vertex_code}, {GL_FRAGMENT_SHADER, fragment_code.c_str()}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &code, nullptr);
        glCompileShader(shader);
        GLint compiled = 0;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        std::array<char, 4096> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        if (compiled == 0)
            throw Error(place_of(file), log.data());
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

void upload_ramp(const fs::path& file, std::string_view sampling) {
    const auto has = [&](std::string_view word) { return sampling.find(word) < sampling.size(); };
    const Texture texture = read_picture(file).texture.converted(Depth::u8, true);
    glTexImage2D(GL_TEXTURE_2D, 0, has("srgb") ? GL_SRGB8_ALPHA8 : GL_RGBA8, texture.width(),
                 texture.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    for (int y = 0; y < texture.height(); ++y)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, texture.height() - 1 - y, texture.width(), 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, texture.row(y));
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, has("point") ? GL_NEAREST : GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, has("repeat") ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void draw_spheres(const std::vector<std::string>& words) {
    const int size = std::stoi(words.at(0));
    open_context(size);
    for (size_t job = 4; job + 3 < words.size(); job += 4) {
        const GLuint program = link_program(words[job]);
        glUseProgram(program);
        glUniform3f(glGetUniformLocation(program, "toLight"), std::stof(words[1]),
                    std::stof(words[2]), std::stof(words[3]));
        upload_ramp(words[job + 1], words[job + 2]);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        Texture picture({size, size}, Depth::u8, true);
        glReadPixels(0, 0, size, size, GL_RGBA, GL_UNSIGNED_BYTE, picture.row(0));
        if (glGetError() != GL_NO_ERROR)
            throw Error({words[job]}, "OpenGL reports an error");
        write_picture(words[job + 3], std::move(picture), {"preview"}, true);
    }
}

} // namespace
} // namespace rampkit

int main(int argc, char** argv) {
    const auto error = rampkit::attempt([&] { rampkit::draw_spheres({argv + 1, argv + argc}); });
    if (error)
        std::cerr << error->what() << '\n';
    return error ? 1 : 0;
}
