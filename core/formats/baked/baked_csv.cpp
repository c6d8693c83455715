#include "core/base/ascii.h"
#include "core/formats/baked/baked.h"
#include "core/formats/baked/copy_lists.h"
#include "core/formats/baked/path_sampler.h"

#include "core/formats/baked/camera_frames.h"
#include <algorithm>
#include <set>

namespace camber {
namespace {

/// A channel's column must not be taken for one of the fixed ones.
std::string columnFor(const std::string& channel, const std::set<std::string>& channels,
                      bool withCopies)
{
    static const std::set<std::string> fixed{"node",      "distance",  "time", "x",    "y",
                                             "z",         "forward_x", "up_x", "up_y", "up_z",
                                             "forward_y", "forward_z", "speed"};
    if (!fixed.contains(lowerAscii(channel))
        && !(withCopies && lowerAscii(channel).starts_with("copy_")))
        return channel;
    std::string column = "channel_" + channel;
    while (channels.contains(column))
        column += '_';
    return column;
}

Result<Exported> exportCameraCsv(const ExportSource& source)
{
    Exported exported{"frame,time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,fov,size\n"};
    CAMBER_TRY_SET(const std::vector<CameraFrame> frames, recordCamera(source, exported.losses));
    for (int index = 0; const CameraFrame& frame : frames) {
        std::string& text = exported.bytes.append(std::to_string(index++))
                                .append(",")
                                .append(sampledNumber(frame.time));
        for (const Vec3& vector : {frame.position, frame.forward, frame.up}) {
            for (const double number : vector)
                text.append(",").append(sampledNumber(number));
        }
        text.append(",")
            .append(sampledNumber(frame.fov))
            .append(",")
            .append(sampledNumber(frame.size))
            .append("\n");
    }
    return exported;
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
    if (source.options.camera != NodeId::Root)
        return exportCameraCsv(source);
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

    const std::vector<const Node*> repeats = repeatsWithin(source);
    std::string& text = exported.bytes;
    text = dimension == 3
               ? "node,distance,time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,speed"
               : "node,distance,time,x,y,forward_x,forward_y,speed";
    for (const std::string& channel : channels)
        text.append(",").append(csvText(columnFor(channel, channels, !repeats.empty())));
    if (!repeats.empty()) {
        text += dimension == 3 ? ",copy_index,copy_child,copy_xx,copy_xy,copy_xz,copy_yx,copy_yy,"
                                 "copy_yz,copy_zx,copy_zy,copy_zz"
                               : ",copy_index,copy_child,copy_xx,copy_xy,copy_yx,copy_yy";
    }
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
            text.append(repeats.empty() ? 0 : 2 + dimension * dimension, ',').append("\n");
        }
    }
    for (const Node* repeat : repeats) {
        const std::string name = csvText(source.scene.pathOf(repeat->id));
        const Mat3 turn =
            Axes(repeat->dimension() == 3 ? source.options.axes : ExportAxes::Camber).turn;
        for (int index = 0; const ListedCopy& copy : listCopies(source, *repeat)) {
            const Mat3 basis = copy.transform.linear();
            text += name;
            number(copy.distance);
            text += ',';
            vector(copy.transform.translation());
            vector((basis * turn * (repeat->dimension() == 3 ? Vec3(0, 0, -1) : Vec3(1, 0, 0)))
                       .normalized());
            if (dimension == 3)
                vector((basis * turn.col(1)).normalized());
            text.append(1 + channels.size(), ',');
            number(index++);
            text.append(",").append(csvText(std::string(copy.child)));
            for (int axis = 0; axis < dimension; ++axis)
                vector(basis.col(axis));
            text += '\n';
        }
    }
    return exported;
}

} // namespace camber
