#pragma once

// What the targets share: a folder for their files, and the promises that every reader makes.
#include "core/formats/common/exchange.h"
#include "tests/fuzz/link_boundary.h"

#include <QString>

#include <stdexcept>

namespace camber::fuzz {

struct Broken : std::logic_error {
    using std::logic_error::logic_error;
};

void require(bool holds, std::string_view promise);
/// Names the first line that differs.
void requireSame(std::string_view actual, std::string_view expected, std::string_view promise);

template <class Value>
Value accepted(Result<Value> result, std::string_view promise)
{
    if (!result)
        throw Broken(std::string(promise) + ": " + result.error().message.english());
    return std::move(*result);
}

/// An input as files. Its start is the main file, and a line "@@@ NAME" begins another. They are in
/// a temporary folder, outside which no reader finds anything while this exists.
class Bundle {
public:
    explicit Bundle(std::string_view bytes);
    Bundle(const Bundle&) = delete;
    Bundle& operator=(const Bundle&) = delete;
    ~Bundle();

    [[nodiscard]] const std::string& main() const { return m_main; }
    [[nodiscard]] static std::string folder();
    /// Absolute.
    [[nodiscard]] static std::string file(std::string_view name);
    /// Gives the absolute name.
    QString write(std::string_view name, std::string_view bytes);

private:
    std::string m_main;
    std::vector<QString> m_written;
    LinkBoundary m_boundary;
};

/// Whether it bakes quickly enough to be done for each input.
[[nodiscard]] bool isLight(const Scene& scene);

/// An accepted scene is within the limits, saves, opens again in the editor and in a game, saves to
/// the same bytes, and bakes to finite numbers.
void checkScene(const Scene& scene);
/// The scene, checked; or nothing if it was refused.
std::optional<Scene> checkImport(Importer read, const ImportSource& source);

/// The bytes of a file in the source tree.
[[nodiscard]] std::string sourceBytes(const QString& file);

} // namespace camber::fuzz
