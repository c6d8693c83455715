#include "core/base/ascii.h"
#include "core/formats/baked/baked.h"
#include "core/formats/baked/path_sampler.h"

#include <algorithm>
#include <set>

namespace camber {
namespace {

/// A channel's column must not be taken for one of the fixed ones.
std::string columnFor(const std::string& channel, const std::set<std::string>& channels)
{
    static const std::set<std::string> fixed{"node",      "distance",  "time", "x",    "y",
                                             "z",         "forward_x", "up_x", "up_y", "up_z",
                                             "forward_y", "forward_z", "speed"};
    if (!fixed.contains(lowerAscii(channel)))
        return channel;
    std::string column = "channel_" + channel;
    while (channels.contains(column))
        column += '_';
    return column;
}

} // namespace

std::string csvText(const std::string& text)
{
    std::string cell =
        !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos
            ? "'"
            : "";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell.find_first_of(",;\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

Result<Exported> exportBakedCsv(const ExportSource& source)
{
    Exported exported;
    CAMBER_TRY_SET(const std::vector<PathSampler> samplers, samplersFor(source, exported.losses));
    exported.losses.emplace_back(
        CAMBER_TR("Export", "CSV holds only samples: no control points, widths or markers. Baked "
                            "JSON has those too."));
    int dimension = 2;
    std::set<std::string> channels;
    for (const PathSampler& sampler : samplers) {
        dimension = std::max(dimension, sampler.path().dimension());
        for (const Channel& channel : source.cache.curve(sampler.path().id).channels())
            channels.insert(channel.name);
    }

    std::string& text = exported.bytes;
    text = dimension == 3
               ? "node,distance,time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,speed"
               : "node,distance,time,x,y,forward_x,forward_y,speed";
    for (const std::string& channel : channels)
        text.append(",").append(csvText(columnFor(channel, channels)));
    text += '\n';
    const auto number = [&](double value) { text.append(",").append(sampledNumber(value)); };
    const auto vector = [&](const Vec3& value) {
        for (int axis = 0; axis < dimension; ++axis)
            number(value[axis]);
    };
    for (const PathSampler& sampler : samplers) {
        const std::string name = csvText(source.scene.pathOf(sampler.path().id));
        for (std::int64_t i = 0; i < sampler.count(); ++i) {
            const PathSample sample = sampler.sample(i);
            text += name;
            number(sample.distance);
            number(sample.time);
            vector(sample.position);
            vector(sample.forward);
            if (dimension == 3)
                vector(sample.up);
            number(sample.speed);
            for (const std::string& channel : channels) {
                if (const auto value = sampler.baked().sampleChannel(channel, sample.offset))
                    number(*value);
                else
                    text += ',';
            }
            text += '\n';
        }
    }
    return exported;
}

} // namespace camber
