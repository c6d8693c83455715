#include "core/formats/baked/follower_lists.h"

#include "core/scene/values/conventions.h"
#include "core/scene/values/inline_object.h"

#include "core/runtime/waves.h"
#include <cmath>

namespace camber {

std::string FollowerLister::timingOf(const Node& path, const Node& follower)
{
    if (!isTraveller(m_source.scene, m_keyed, follower))
        return R"("duration": 0, "times": [])";
    PathSampler sampler(m_source, path, &follower);
    sampler.layOut(m_keyed, exportedSampleLimit);
    m_samples += sampler.count();
    std::string rows;
    Vec2 last = Vec2::Zero();
    const auto rowAt = [&](std::int64_t i) {
        return Vec2(sampler.sample(i).time, sampler.sample(i).distance);
    };
    for (std::int64_t i = 0; i < sampler.count(); ++i) {
        const Vec2 row = rowAt(i);
        // At a steady speed, the rows between two others add nothing.
        if (i > 0 && i + 1 < sampler.count() && distanceToSegment(row, last, rowAt(i + 1)) < 1e-9)
            continue;
        rows.append(i == 0 ? "[" : ", [")
            .append(sampledNumber(row.x()))
            .append(", ")
            .append(sampledNumber(row.y()))
            .append("]");
        last = row;
    }
    return R"("duration": )" + sampledNumber(sampler.duration()) + R"(, "times": [)" + rows + ']';
}

Result<std::vector<std::string>> FollowerLister::list(const PathSampler& path)
{
    const Scene& scene = m_source.scene;
    std::vector<std::string> objects;
    const Follower* before = nullptr; // If its timing would serve another with the same settings.
    std::string timing;
    for (const NodeId id : path.path().children) {
        if (!scene.followsPath(id) || !scene.isWithin(id, m_source.options.node))
            continue;
        const Node& node = scene.node(id);
        const Follower& follower = *node.as<Follower>();
        if (!before || before->travel() != follower.travel() || m_keyed.drives(id))
            timing = timingOf(path.path(), node);
        before = m_keyed.drives(id) ? nullptr : &follower;
        m_rows += std::ranges::count(timing, '[');
        CAMBER_TRY(checkExportedSamples(std::max(m_rows, m_samples / 16)));

        FollowerState start;
        setProgress(start, path.baked(), follower.travel(), follower.progress);
        const Mat3 linear = m_source.cache.toWorld(node.parent).linear() * path.axes().unit;
        InlineObject object;
        object.add(R"("node")", quoteJson(scene.pathOf(id)));
        object.add(R"("start")", sampledNumber(path.distanceAt(start.progress)));
        object.add(R"("endMode")",
                   quoteJson(endModeNames[static_cast<std::size_t>(follower.endMode)]));
        object.add(R"("hOffset")", sampledNumber(follower.hOffset * linear.col(0).norm()));
        object.add(R"("vOffset")", sampledNumber(follower.vOffset * linear.col(1).norm()));
        if (node.dimension() == 2)
            object.add(R"("sideOffset")",
                       sampledNumber(follower.sideOffset * linear.col(1).norm()));
        if (follower.count > 1 || follower.delay > 0 || follower.hideFinished) {
            std::string copies;
            for (int i = 0; i < follower.count; ++i) {
                const WaveCopy copy = waveCopyOf(follower, i);
                InlineObject each;
                each.add(R"("delay")", sampledNumber(copy.delay));
                each.add(R"("pace")", sampledNumber(copy.pace));
                each.add(R"("sideShift")",
                         sampledNumber(copy.sideShift
                                       * linear.col(node.dimension() == 2 ? 1 : 0).norm()));
                copies.append(i > 0 ? ", " : "").append(each.text());
            }
            object.add(R"("hideFinished")", toJson(follower.hideFinished));
            object.add(R"("copies")", '[' + copies + ']');
        }
        std::string text = object.text();
        objects.push_back(text.insert(text.size() - 1, ", " + timing));
    }
    return objects;
}

} // namespace camber
