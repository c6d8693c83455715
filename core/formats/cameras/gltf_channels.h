#pragma once

#include "core/formats/assets/models/gltf_file.h"

namespace camber {

/// One thing that one of a glTF file's animations changes.
struct GltfChannel {
    enum class Property { Translation, Rotation, Scale, FieldOfView };

    std::size_t animation;
    std::size_t target; ///< A node; for the field of view, a camera.
    Property property;
    GltfValue sampler;
};

/// Those of every animation, in order. KHR_animation_pointer is understood for these properties.
[[nodiscard]] std::vector<GltfChannel> gltfChannelsOf(GltfFile& file);

/// The keys of a channel, and how it goes from one to the next.
class GltfSampler {
public:
    /// Of no use if the file then has an error.
    GltfSampler(GltfFile& file, const GltfChannel& channel);

    [[nodiscard]] const std::vector<double>& times() const { return m_times; }
    /// The first key's value before it, and the last one's after it. Unused components are 0.
    [[nodiscard]] Eigen::Vector4d valueAt(double time) const;

private:
    enum class Interpolation { Step, Linear, Spherical, Cubic };

    Interpolation m_interpolation = Interpolation::Linear;
    std::vector<double> m_times;
    /// With Cubic, three for each key: the slope in, the value and the slope out.
    Eigen::Matrix4Xd m_values;
};

} // namespace camber
