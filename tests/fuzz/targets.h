#pragma once

// Each target is a plain function of bytes. libFuzzer drives them in the sanitizer build, and the
// test "fuzz" replays their seeds and findings in every build.
#include <QString>

#include <span>
#include <string>
#include <vector>

namespace camber::fuzz {

struct Target {
    const char* name;
    /// Throws a Broken if a promise does not hold. Refusing the bytes is no fault.
    void (*run)(std::string_view bytes);
    /// Seeds beyond those in tests/data/fuzz/NAME.
    std::vector<std::string> (*makeSeeds)();
};

[[nodiscard]] std::span<const Target> targets();

struct Sample {
    QString name;
    std::string bytes;
};

/// A target's seeds and findings. Needs the top of the source tree as the working directory.
[[nodiscard]] std::vector<Sample> samplesOf(const Target& target);

void fuzzScene(std::string_view bytes);
void fuzzGodot(std::string_view bytes);
void fuzzSvg(std::string_view bytes);
void fuzzTiled(std::string_view bytes);
void fuzzLdtk(std::string_view bytes);
void fuzzGodotBinary(std::string_view bytes);
void fuzzLists(std::string_view bytes);
void fuzzImages(std::string_view bytes);
void fuzzMesh(std::string_view bytes);
void fuzzQa(std::string_view bytes);
void fuzzLua(std::string_view bytes);

} // namespace camber::fuzz
