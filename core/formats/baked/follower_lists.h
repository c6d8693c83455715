#pragma once

#include "core/formats/baked/path_sampler.h"

namespace camber {

/// Spells each follower of a path for baked JSON, with its own time table.
class FollowerLister {
public:
    explicit FollowerLister(const ExportSource& source) : m_source(source), m_keyed(source.scene) {}

    /// One object for each follower that is in the export. Fails if their tables would be too long.
    [[nodiscard]] Result<std::vector<std::string>> list(const PathSampler& path);

private:
    /// The members "duration" and "times".
    [[nodiscard]] std::string timingOf(const Node& path, const Node& follower);

    const ExportSource& m_source;
    KeyedFollowers m_keyed;
    std::int64_t m_rows = 0;    ///< That have been written.
    std::int64_t m_samples = 0; ///< That those were found among.
};

} // namespace camber
