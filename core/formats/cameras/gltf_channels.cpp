#include "core/formats/cameras/gltf_channels.h"

#include "core/base/input_limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>

namespace camber {
namespace {

/// The shortest decimal that is the same in single precision, so that a key at 0.1 s is not late.
double asTyped(double single)
{
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), float(single)).ptr;
    std::from_chars(text.data(), end, single);
    return single;
}

} // namespace

std::vector<GltfChannel> gltfChannelsOf(GltfFile& file)
{
    using enum GltfChannel::Property;
    static const std::map<std::string, GltfChannel::Property> properties{
        {"translation", Translation},
        {"rotation", Rotation},
        {"scale", Scale},
        {"perspective/yfov", FieldOfView}};
    static const QRegularExpression pointer(R"(^/(?:nodes|cameras)/(\d+)/(.*)$)");

    std::vector<GltfChannel> channels;
    const std::vector<GltfValue>& animations = file.table("animations");
    for (std::size_t i = 0; i < animations.size(); ++i) {
        const std::vector<GltfValue> samplers = animations[i]["samplers"].list();
        for (const GltfValue& json : animations[i]["channels"].list()) {
            const GltfValue target = json["target"];
            std::optional<std::size_t> index = target["node"].indexBelow(file.nodes().size());
            std::string path = target["path"].text();
            if (const GltfValue given = target.extension("KHR_animation_pointer")["pointer"]) {
                const auto parts = pointer.match(QString::fromStdString(given.text()));
                index = parts.captured(1).toUInt();
                path = parts.captured(2).toStdString();
            }
            const std::optional<std::size_t> sampler = json["sampler"].indexBelow(samplers.size());
            if (const auto known = properties.find(path);
                known != properties.end() && index && sampler)
                channels.push_back({i, *index, known->second, samplers[*sampler]});
        }
    }
    return channels;
}

GltfSampler::GltfSampler(GltfFile& file, const GltfChannel& channel)
{
    using enum GltfChannel::Property;
    const std::string name = channel.sampler["interpolation"].text();
    m_interpolation = name == "STEP"                 ? Interpolation::Step
                      : name == "CUBICSPLINE"        ? Interpolation::Cubic
                      : channel.property == Rotation ? Interpolation::Spherical
                                                     : Interpolation::Linear;
    const GltfValue input = channel.sampler["input"].in("accessors");
    const GltfValue output = channel.sampler["output"].in("accessors");
    const std::int64_t count = input["count"].natural();
    if (count > limits::points) {
        file.fail(
            {{CAMBER_TR("Formats", "A camera's animation has more than the limit of %1 keys."),
              limits::points}});
    }
    const int width = channel.property == Rotation ? 4 : channel.property == FieldOfView ? 1 : 3;
    const Eigen::MatrixXd times = file.read(input, 1, count);
    const Eigen::MatrixXd values =
        file.read(output, width, count * (m_interpolation == Interpolation::Cubic ? 3 : 1));
    for (const double time : times.reshaped())
        m_times.push_back(asTyped(time));
    if (m_times.empty() || !(times.array().abs() <= limits::coordinate).all()
        || !std::ranges::is_sorted(m_times))
        input.refuse();
    if (!values.allFinite())
        output.refuse();
    m_values = Eigen::Matrix4Xd::Zero(4, values.cols());
    m_values.topRows(width) = values;
}

Eigen::Vector4d GltfSampler::valueAt(double time) const
{
    const bool cubic = m_interpolation == Interpolation::Cubic;
    const auto value = [&](std::ptrdiff_t key) {
        return Eigen::Vector4d(m_values.col(cubic ? 3 * key + 1 : key));
    };
    const std::ptrdiff_t next = std::ranges::upper_bound(m_times, time) - m_times.begin();
    if (next == 0)
        return value(0);
    const std::ptrdiff_t last = next - 1;
    if (next == std::ssize(m_times) || m_interpolation == Interpolation::Step)
        return value(last);
    const double span = m_times[next] - m_times[last];
    const double t = (time - m_times[last]) / span;
    if (m_interpolation == Interpolation::Spherical) {
        return Eigen::Quaterniond(value(last).normalized())
            .slerp(t, Eigen::Quaterniond(value(next).normalized()))
            .coeffs();
    }
    const Eigen::Vector4d change = value(next) - value(last);
    if (!cubic)
        return value(last) + t * change;
    const Eigen::Vector4d slopes =
        (1 - t) * m_values.col(3 * last + 2) - t * m_values.col(3 * next);
    return value(last) + t * t * (3 - 2 * t) * change + span * t * (1 - t) * slopes;
}

} // namespace camber
