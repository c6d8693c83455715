#include "viewport/tools/timing/trip.h"

#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/timing/keyed_properties.h"
#include "viewport/tools/view/palette.h"
#include "viewport/tools/view/projector.h"

namespace camber {
namespace {

constexpr int mostTicks = 2000;

/// The least of 1, 5, 10, 50... that is at least `least`. Each is a multiple of the one before, so
/// the near and far parts of a path agree.
int roundStride(double least)
{
    for (int decade = 1; decade < mostTicks; decade *= 10) {
        for (const int stride : {decade, 5 * decade}) {
            if (stride >= least)
                return stride;
        }
    }
    return 5 * mostTicks;
}

} // namespace

std::optional<NodeId> timedPath(const Document& document)
{
    if (const std::optional<CurveTarget> path = CurveTarget::selected(document))
        return path->id();
    const std::optional<NodeId> follower = timedFollower(document);
    return follower ? std::optional(document.scene().node(*follower).parent) : std::nullopt;
}

std::optional<NodeId> timedFollower(const Document& document)
{
    const Scene& scene = document.scene();
    if (const std::optional<CurveTarget> path = CurveTarget::selected(document)) {
        const std::vector<NodeId>& children = path->node().children;
        const auto first =
            std::ranges::find_if(children, [&](NodeId id) { return scene.followsPath(id); });
        return first != children.end() ? std::optional(*first) : std::nullopt;
    }
    NodeId id = document.selection().current().value_or(NodeId::Root);
    while (id != NodeId::Root && !scene.followsPath(id))
        id = scene.node(id).parent;
    return id != NodeId::Root ? std::optional(id) : std::nullopt;
}

const std::vector<TripTicks::Tick>& TripTicks::update(const Document& document)
{
    m_ticks.clear();
    const std::optional<NodeId> id = timedFollower(document);
    if (!id)
        return m_ticks;
    const Node& node = document.scene().node(*id);
    const TravelSettings travel = node.as<Follower>()->travel();
    const auto [ridden, progress] = document.cache().trip(document.scene(), *id);
    const BakedCurve3D& baked = ridden.baked;
    FollowerState state;
    if (const std::optional<KeyedProperty> keyed =
            KeyedProperties(document.scene()).findProgress(document.scene(), *id)) {
        for (int second = 1; second <= mostTicks && second <= keyed->length; ++second) {
            setProgress(state, baked, travel, keyed->progressAt(second, baked.length()));
            m_ticks.push_back({double(second), state.progress});
        }
        return m_ticks;
    }
    const SpeedPlan& plan = document.cache().plan(document.scene(), *id);
    if (plan.duration() == 0)
        return m_ticks;

    setProgress(state, baked, travel, progress);
    const double start = state.progress;
    double step = 1;
    while (plan.duration() / step > mostTicks / 2.0)
        step *= 10;
    double laps = 0;
    bool over = false;
    std::optional<double> tripTime; // Once it has caught up with the plan's own trip.
    for (int i = 1; i <= mostTicks && !over; ++i) {
        // Looking a place up is much quicker than going through every bend on the way there.
        if (tripTime && *tripTime + 2 * step < plan.duration()) {
            const double offset = plan.offsetAt(*tripTime += step);
            const double way = std::copysign(1.0, state.velocity);
            if (const double speed = plan.speedAt(offset); speed > 0) {
                state = {.progress = offset, .velocity = way * speed};
            } else {
                advance(state, plan, step);
                tripTime.reset();
            }
        } else {
            tripTime.reset();
            advance(state, plan, step, [&](const FollowerEvent& event) {
                laps += event.type == FollowerEventType::Looped ? event.passings : 0;
                // One that starts at its turn has yet to make its trip.
                const bool turns =
                    event.type == FollowerEventType::Turned && (i > 1 || event.time > 0);
                over = over || turns || event.type == FollowerEventType::Finished;
            });
            const double onward = travel.speed < 0 ? -state.velocity : state.velocity;
            if (onward > 0 && std::abs(onward - plan.speedAt(state.progress)) < 1e-9 * onward)
                tripTime = plan.timeAt(state.progress);
        }
        const double ahead = travel.speed < 0 ? start - state.progress : state.progress - start;
        over = over || (laps > 0 && laps * baked.length() + ahead >= baked.length());
        if (!over)
            m_ticks.push_back({i * step, state.progress});
    }
    return m_ticks;
}

void TripTicks::draw(DrawList& list, const Document& document, int dimension,
                     const ViewCamera& camera)
{
    if (update(document).empty())
        return;
    const CurveTarget path(document, *timedPath(document));
    if (path.dimension() != dimension || !document.cache().placement(path.id()).visible)
        return;
    const Projector projector(camera, path.toWorld());
    const double scale = std::cbrt(std::abs(path.toWorld().linear().determinant()));
    const BakedCurve3D& baked =
        document.cache().trip(document.scene(), *timedFollower(document)).first.baked;
    const double spacing = scale * baked.length() / static_cast<double>(m_ticks.size());
    std::vector<Vec2> labelled;
    Vec2 last = Vec2::Constant(HUGE_VAL);
    for (int count = 1; count <= std::ssize(m_ticks); ++count) {
        const Tick& tick = m_ticks[count - 1];
        const Vec3 view = projector.view(baked.sample(tick.offset));
        const Vec2 pixel = projector.pixel(view);
        if (!projector.inFront(view) || !projector.screen().contains(pixel))
            continue;
        // From afar only round times are left, so that those on show still mean something.
        const double apart = spacing * projector.pixelsPerUnit(view);
        if (count % roundStride(7 / apart) != 0 || (pixel - last).norm() < 2)
            continue;
        last = pixel;
        const auto isClose = [&](const Vec2& other) { return (other - pixel).norm() < 90; };
        const bool named =
            count % std::max(roundStride(150 / apart), m_ticks.size() > 12 ? 5 : 1) == 0
            && labelled.size() < 100 && std::ranges::none_of(labelled, isClose);
        // A stroke across the path, which cannot be taken for something to grab.
        const Vec3 world = projector.world(view);
        const Vec3 along = path.toWorld().linear() * baked.sampleTangent(tick.offset);
        const Vec3 across = along.cross(camera.rayThrough(pixel).direction).normalized()
                            * (named ? 7 : 4.5) / projector.pixelsPerUnit(view);
        list.lines.push_back({world - across, world + across,
                              palette::follower.withAlpha(named ? 255 : 200), 1.25,
                              Occlusion::Faint, named});
        if (named) {
            labelled.push_back(pixel);
            list.labels.push_back({pixel, Tools::tr("%1 s").arg(numberText(tick.time)),
                                   DrawList::Label::Style::Quiet, 11});
        }
    }
}

} // namespace camber
