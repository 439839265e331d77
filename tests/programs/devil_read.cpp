// Usage: devil_read PICTURE. Prints its RGBA values as DevIL reads them, the top row first.

#include <IL/il.h>

#include <cstdio>
#include <vector>

int main(int argc, char** argv) {
    ilInit();
    ilBindImage(ilGenImage());
    if (argc != 2 || ilLoadImage(argv[1]) == IL_FALSE ||
        ilGetInteger(IL_IMAGE_ORIGIN) != IL_ORIGIN_UPPER_LEFT)
        return 1;
    const auto width = static_cast<ILuint>(ilGetInteger(IL_IMAGE_WIDTH));
    const auto height = static_cast<ILuint>(ilGetInteger(IL_IMAGE_HEIGHT));
    std::vector<float> values(size_t{4} * width * height);
    ilCopyPixels(0, 0, 0, width, height, 1, IL_RGBA, IL_FLOAT, values.data());
    for (const float value : values)
        std::printf("%.9g\n", static_cast<double>(value));
}
