// libFuzzer's side of every target. scripts/fuzz runs it.
//
//   CAMBER_FUZZ_TARGET=NAME camber_fuzz [FLAG...] [FOLDER... | FILE...]
//   CAMBER_FUZZ_TARGET=NAME camber_fuzz --seeds FOLDER
#include "tests/fuzz/targets.h"

#include <QCoreApplication>
#include <QDir>
#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <array>
#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);
// NOLINTEND(readability-identifier-naming)

namespace camber::fuzz {
namespace {

const Target& chosenTarget()
{
    static const Target& chosen = []() -> const Target& {
        for (const Target& target : targets()) {
            if (qgetenv("CAMBER_FUZZ_TARGET") == target.name)
                return target;
        }
        qFatal("CAMBER_FUZZ_TARGET must name one of the targets in tests/fuzz/targets.cpp.");
    }();
    return chosen;
}

void writeSeeds(const QDir& folder)
{
    for (const Sample& sample : samplesOf(chosenTarget())) {
        QFile file(folder.filePath(sample.name));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("%s cannot be written.", qPrintable(file.fileName()));
        file.write(sample.bytes.data(), std::ssize(sample.bytes));
    }
}

/// A run of `characters`, at or after a random place.
std::pair<std::size_t, std::size_t> runOf(const std::string& text, const char* characters,
                                          std::minstd_rand& random)
{
    const std::size_t inside = text.find_first_of(characters, random() % (text.size() + 1));
    if (inside == std::string::npos)
        return {text.size(), 0};
    const std::size_t start = text.find_last_not_of(characters, inside) + 1;
    return {start, std::min(text.find_first_not_of(characters, inside), text.size()) - start};
}

std::pair<std::size_t, std::size_t> anyLine(const std::string& text, std::minstd_rand& random)
{
    const std::size_t start = text.rfind('\n', random() % (text.size() + 1)) + 1;
    return {start, std::min(text.find('\n', start), text.size()) + 1 - start};
}

/// Changes a whole number, word or line, since few changes of bytes leave a text well formed.
void mutateText(std::string& text, std::minstd_rand& random)
{
    static constexpr std::array extremes{
        "0",     "-0",     "1",      "-1",         "2",          "0.5",        "1e-7",
        "1e-20", "1e-170", "5e-324", "1e9",        "-1e9",       "1e10",       "1e39",
        "1e200", "1e308",  "-1e308", "2147483647", "2147483648", "4294967296", "-2147483649",
        "65536", "nan",    "inf",    "null",       "[]",         "{}",         "\"\""};
    constexpr const char* letters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    const auto kind = random() % 8;
    if (kind < 4) {
        const auto [start, length] = runOf(text, "-.0123456789", random);
        text.replace(start, length, extremes[random() % extremes.size()]);
    } else if (kind < 6) {
        const auto [from, count] = runOf(text, letters, random);
        const auto [start, length] = runOf(text, letters, random);
        text.replace(start, length, text.substr(from, count));
    } else if (const auto [start, length] = anyLine(text, random); kind == 6) {
        text.erase(start, length);
    } else {
        text.insert(anyLine(text, random).first, text.substr(start, length));
    }
}

/// Or libpng would refuse nearly every change.
void mendPngChecksums(std::uint8_t* data, std::size_t size)
{
    for (std::size_t at = 8; at + 12 <= size;) {
        const quint32 length = qFromBigEndian<quint32>(data + at);
        if (length > size - at - 12)
            return;
        qToBigEndian(static_cast<quint32>(crc32(0, data + at + 4, length + 4)),
                     data + at + 8 + length);
        at += 12 + length;
    }
}

} // namespace
} // namespace camber::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static int one = 1;
    static const QCoreApplication* application = nullptr; // Outlives what Qt destroys at exit.
    if (!application)
        application = new QCoreApplication(one, *argv);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtFatalMsg)
            std::fprintf(stderr, "%s\n", qPrintable(text));
    });
    if (*argc == 3 && std::string_view((*argv)[1]) == "--seeds") {
        camber::fuzz::writeSeeds(QDir((*argv)[2]));
        std::exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    camber::fuzz::chosenTarget().run({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed)
{
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    if (text.find('\0') == std::string::npos && random() % 3 != 0) {
        camber::fuzz::mutateText(text, random);
        return text.copy(reinterpret_cast<char*>(data), room);
    }
    size = LLVMFuzzerMutate(data, size, room);
    if (text.starts_with("\x89PNG"))
        camber::fuzz::mendPngChecksums(data, size);
    return size;
}
// NOLINTEND(readability-identifier-naming)
