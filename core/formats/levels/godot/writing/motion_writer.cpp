#include "core/formats/levels/godot/writing/motion_writer.h"

#include "core/formats/levels/godot/mapping/curves.h"
#include "core/formats/levels/godot/mapping/splits.h"
#include "core/formats/levels/godot/writing/animation_player.h"
#include "core/formats/levels/godot/writing/node_writer.h"
#include "core/scene/values/conventions.h"

#include <QByteArray>
#include <algorithm>
#include <deque>
#include <numeric>

namespace camber::godot {
namespace {

/// Tracks move a body in the fixed step, so that it carries what stands on it.
bool movesInPhysics(const Scene& scene, const Node& node)
{
    if (const Follower* follower = node.as<Follower>())
        return follower->processCallback == ProcessCallback::Physics;
    bool holdsBody = node.as<Body>() != nullptr;
    scene.forEach([&](const Node& below) { holdsBody = holdsBody || below.as<Body>(); }, node.id);
    return holdsBody;
}

} // namespace

MotionWriter::MotionWriter(Writing& writing)
    : m_writing(writing), m_scene(writing.source.scene), m_cache(writing.source.cache),
      m_drivers(driversOf(m_scene)), m_oldDrivers(driversOf(writing.level.scene)),
      m_ways(writing.editor.dialect().godot3 ? Scene() : m_scene),
      m_oldWays(writing.editor.dialect().godot3 ? Scene() : writing.level.scene)
{
}

void MotionWriter::write(const Node& node, Written& parent, Written& own, const Context& context)
{
    const Level& level = m_writing.level;
    const bool hasAnimationPlayer = animationPlayerOf(level.tree, own.target.source) >= 0;
    const bool rides = m_writing.rides(node);
    if (!hasAnimationPlayer && !rides && !m_drivers.contains(node.id)
        && !zoomingCarrier(m_scene, node)
        && !(node.as<Camera>() && !node.as<Camera>()->shows.empty()))
        return;
    // The keys are still right if its path's curve is only missing for now.
    if (own.old && !rides && level.scene.followsPath(*own.old) && m_scene.followsPath(node.id)
        && level.scene.curveOf(level.scene.node(*own.old).parent).pointCount() == 0)
        return;
    if (own.old && !rides && !level.link(*own.old).movable)
        return passOver(node);
    // A level's own follower that Camber does not move is for the game's scripts to move.
    if (own.old && rides && !hasAnimationPlayer && !hasSpeed(node) && !m_drivers.contains(node.id)
        && !level.link(*own.old).hasMetadata && node.as<Follower>()->lookAt.empty()
        && node.as<Follower>()->lookAhead == 0 && node.as<Follower>()->count == 1
        && node.as<Follower>()->delay == 0)
        return;

    Rig rig(m_scene, m_drivers, node.id, m_rigCache);
    rig.board(m_ways);
    Job job{.rig = rig,
            .setup = setupOf(m_scene, node, m_cache.parentToWorld(m_scene, node.id)),
            .target = own.target,
            .name = m_scene.pathOf(node.id),
            .path = rides ? &m_scene.node(node.parent) : nullptr,
            .inPhysics = movesInPhysics(m_scene, node),
            .follower = node.id};
    job.setup.context = context;
    job.setup.carry =
        parent.frame.carryFor(node.dimension(), own.old && !rides && level.link(*own.old).detached);
    job.setup.residual = own.frame.residual;
    if (own.old) {
        Rig old(level.scene, m_oldDrivers, *own.old, m_rigCache);
        old.board(m_oldWays);
        job.changed = old.fingerprint() != rig.fingerprint();
        if (!hasAnimationPlayer && !job.changed)
            return;
        job.setup.tiltsLevelModes =
            rides && own.target.fields.flag("tilt_enabled", true)
            && node.as<Follower>()->rotationMode
                   == level.scene.node(*own.old).as<Follower>()->rotationMode;
    }
    setKeys(job, parent);
}

void MotionWriter::retime(const Node& oldFollower, const Node& path, Written& written)
{
    const Level& level = m_writing.level;
    const Link& link = level.link(oldFollower.id);
    const Curve3D& curve = m_cache.curve(path.id);
    if (animationPlayerOf(level.tree, link.source) < 0 || curve.pointCount() == 0)
        return;
    Rig rig(level.scene, m_oldDrivers, oldFollower.id, m_rigCache);
    const bool changed = level.scene.curveOf(oldFollower.parent) != curve;
    if (changed)
        rig.reshape(curve);
    Target target = m_writing.editor.node(link.source);
    Job job{.rig = rig,
            .setup = setupOf(level.scene, oldFollower, m_cache.toWorld(path.id)),
            .target = target,
            .name = level.scene.pathOf(oldFollower.id),
            .path = &path,
            .changed = changed,
            .inPhysics = movesInPhysics(level.scene, oldFollower),
            .follower = oldFollower.id,
            .onlyInLevel = true};
    job.setup.context = link.context;
    job.setup.carry = written.frame.residual;
    job.setup.residual = link.residual;
    job.setup.tiltsLevelModes = target.fields.flag("tilt_enabled", true);
    setKeys(job, written);
}

void MotionWriter::passOver(const Node& node)
{
    if (m_drivers.contains(node.id)) {
        m_writing.lose(CAMBER_TR("Godot", "Camber only shows these nodes of the level, so "
                                          "their tracks do not play in Godot: %1."),
                       node);
    }
}

void MotionWriter::setKeys(const Job& job, Written& parent)
{
    LevelEditor& editor = m_writing.editor;
    const int old = animationPlayerOf(editor.tree(), job.target.source);
    const Fields player = old >= 0 ? editor.node(old).fields : Fields({});
    const std::string written = fingerprintOf(player);
    const auto [firstCopies, ways] = waysFor(job);
    const std::span<const Rides::Ticket> tickets =
        ways.empty() ? std::span<const Rides::Ticket>() : m_ways.of(job.follower);
    bool sendsMarkers = false;
    std::vector<double> numbers = job.setup.numbers();
    for (std::size_t way = 0; job.path && !editor.dialect().godot3 && way < firstCopies.size();
         ++way) {
        const Curve3D& curve = tickets.empty() ? m_cache.curve(job.path->id)
                                               : tickets[firstCopies[way]].ride->path.curve;
        sendsMarkers = sendsMarkers || !curve.markers().empty();
        for (const Marker& marker : curve.markers()) {
            const quint16 sum =
                qChecksum(QByteArray::fromStdString(marker.name + '\n' + marker.data));
            numbers.insert(numbers.end(), {double(sum >> 8), double(sum & 0xff)});
        }
    }
    std::deque<Rig> otherRigs;
    for (const int copy : std::span(firstCopies).subspan(1)) {
        otherRigs.emplace_back(m_scene, m_drivers, job.follower, m_rigCache).board(m_ways, copy);
        const quint16 sum =
            qChecksum(QByteArray::fromStdString(otherRigs.back().fingerprint(ways)));
        numbers.insert(numbers.end(), {double(sum >> 8), double(sum & 0xff)});
    }
    const std::string fingerprint = job.rig.fingerprint(numbers);
    if (written == fingerprint)
        return;

    const Node& node = job.rig.subject();
    const bool wantsToMove = job.path && hasSpeed(node);
    const Route* route =
        job.path ? &routeOf(*job.path, parent, node.as<Follower>()->cubicInterp) : nullptr;
    auto [clips, cycle] = keyedMotionOf(job.rig, job.setup, route);
    if (!job.changed && written.empty() && makesSameTrip(player, clips))
        return;
    if (sendsMarkers && hasUsersScript(player)) {
        m_writing.losses.add(CAMBER_TR("Godot", "The CamberTiming nodes of these have a script of "
                                                "yours, and so send no signal at markers: %1."),
                             job.name);
    }
    for (std::size_t way = 0; way < firstCopies.size() && !clips.empty(); ++way) {
        const std::size_t first = way == 0 ? 0 : clips.size();
        for (Clip& clip : way == 0 ? std::vector<Clip>()
                                   : keyedMotionOf(otherRigs[way - 1], job.setup, route).clips)
            clips.emplace_back(std::move(clip)).way = static_cast<int>(way);
        if (sendsMarkers && !hasUsersScript(player))
            addMarkers(job, std::span(clips).subspan(first),
                       tickets.empty() ? nullptr : &tickets[firstCopies[way]]);
    }
    setAnimationPlayer(editor, job.target, clips,
                       {fingerprint, job.inPhysics, job.changed, copiesFor(job, player),
                        firstCopies.size() > 1 ? ways : std::vector<double>()});
    if (!tickets.empty() && m_ways.varies(node)) {
        m_writing.losses.add(
            CAMBER_TR(
                "Godot",
                "In Godot, these take their first trip's way at junctions on every trip: %1."),
            job.name);
    }
    if (wantsToMove && cycle.still()) {
        m_writing.losses.add(CAMBER_TR("Godot", "These have nowhere to go, or lap over 100 times "
                                                "a second, so they stand still in Godot: %1."),
                             job.name);
    }
    if (!cycle.exact && !clips.empty()) {
        m_writing.losses.add(CAMBER_TR("Godot", "These take too long to repeat their motion, so "
                                                "Godot gets only its first minutes: %1."),
                             job.name);
    }
}

std::vector<WaveCopy> MotionWriter::copiesFor(const Job& job, const Fields& player)
{
    std::vector<WaveCopy> copies;
    if (!job.path || m_writing.editor.dialect().godot3 || !comesAndGoes(job.rig))
        return copies;
    const Follower& wave = *job.rig.subject().as<Follower>();
    copies.reserve(wave.count);
    for (int copy = 0; copy < wave.count; ++copy)
        copies.push_back(waveCopyOf(wave, copy));
    const auto isOfAnother = [&](const Driver& driver) {
        return driver.track.node != job.follower;
    };
    const bool differs = std::ranges::any_of(job.rig.drivers(), isOfAnother)
                         || job.rig.followers().size() > 1
                         || (job.rig.aims() && wave.offsetVariation > 0);
    if (wave.count > 1 && hasUsersScript(player)) {
        m_writing.losses.add(CAMBER_TR("Godot", "The CamberTiming nodes of these waves have a "
                                                "script of yours, and so make no copies: %1."),
                             job.name);
    } else if (wave.count > 1 && differs) {
        m_writing.losses.add(
            CAMBER_TR("Godot", "In Godot, the copies of these waves repeat the first one's moves "
                               "and turns, though their target or path is elsewhere by then: %1."),
            job.name);
    }
    return copies;
}

std::pair<std::vector<int>, std::vector<double>> MotionWriter::waysFor(const Job& job) const
{
    const std::span<const Rides::Ticket> tickets =
        job.rig.leavesItsPath() ? m_ways.of(job.follower) : std::span<const Rides::Ticket>();
    std::vector<int> firstCopies{0};
    std::vector<double> ways;
    for (int copy = 0; copy < std::ssize(tickets); ++copy) {
        const auto same = std::ranges::find_if(firstCopies, [&](int other) {
            return tickets[other].ride->itinerary.steps == tickets[copy].ride->itinerary.steps;
        });
        ways.push_back(double(same - firstCopies.begin()));
        if (same == firstCopies.end())
            firstCopies.push_back(copy);
    }
    return {firstCopies, ways};
}

void MotionWriter::addMarkers(const Job& job, std::span<Clip> clips, const Rides::Ticket* ticket)
{
    if (ticket) {
        Scene unrolled = m_scene;
        unrolled.node(job.path->id).as<Path>()->curve = ticket->ride->path.curve;
        Follower& follower = *unrolled.node(job.follower).as<Follower>();
        follower.atJunctions = AtJunctions::Stay;
        follower.progress = ticket->progress();
        return MarkerTimes(std::move(unrolled), ticket->ride.get()).addTo(clips, job.follower);
    }
    if (job.onlyInLevel) {
        Scene reshaped = m_writing.level.scene;
        Node& path = reshaped.node(reshaped.node(job.follower).parent);
        path.type = path.dimension() == 2 ? NodeType::Path2D : NodeType::Path3D;
        path.as<Path>()->curve = m_cache.curve(job.path->id);
        return MarkerTimes(std::move(reshaped)).addTo(clips, job.follower);
    }
    if (!m_markerTimes)
        m_markerTimes.emplace(m_scene);
    m_markerTimes->addTo(clips, job.follower);
}

/// A level's own curve is split only when its points are written. Nothing if it is split in part.
std::optional<std::vector<int>> MotionWriter::piecesInLevel(const Node& path,
                                                            const Written& written)
{
    const Curve3D& curve = m_cache.curve(path.id);
    std::vector<int> pieces = pieceCounts(curve, path.dimension());
    const int segments = std::reduce(pieces.begin(), pieces.end());
    if (written.newPoints || segments == curve.segmentCount())
        return pieces;
    Project& project = m_writing.level.project;
    const Result<Curve3D> held = readCurve(project.resource(written.target.fields.find("curve")),
                                           path.dimension(), Transform::Identity(), project);
    if (held && held->segmentCount() == curve.segmentCount())
        return std::vector(pieces.size(), 1);
    return held && held->segmentCount() == segments ? std::optional(pieces) : std::nullopt;
}

const Route& MotionWriter::routeOf(const Node& path, Written& written, bool cubic)
{
    const bool godot3 = m_writing.editor.dialect().godot3;
    std::optional<Route>& route = written.routes[godot3 && cubic ? 1 : 0];
    if (route)
        return *route;
    const Curve3D& curve = m_cache.curve(path.id);
    const BakedCurve3D& baked = m_cache.baked(path.id);
    const Transform& residual = written.frame.residual;
    if (!godot3) {
        // With no curve to predict Godot's follower by, its whole pose gets keys.
        const std::optional<std::vector<int>> known = piecesInLevel(path, written);
        const Curve3D predicted = known ? curve : Curve3D();
        const std::vector<int> pieces = known.value_or(std::vector<int>());
        GodotBake bake(pointsForGodot(predicted, pieces, residual, true), predicted,
                       path.dimension());
        ProgressMap map(baked, bake, pieces);
        return route.emplace(Route{std::move(bake), std::move(map)});
    }
    const double interval = written.bakeInterval > 0 ? written.bakeInterval : curve.bakeInterval();
    route = Route{.map = {baked, pointsForGodot(curve, {}, residual, true), interval, cubic}};
    const auto moves = [&](NodeId id) {
        return hasSpeed(m_scene.node(id)) || (m_scene.followsPath(id) && m_drivers.contains(id));
    };
    if (route->map.deviation() > 0.015 * (path.dimension() == 2 ? pixelsPerMetre : 1)
        && std::ranges::any_of(path.children, moves)) {
        m_writing.lose(CAMBER_TR("Godot", "Godot 3 cuts corners by up to half the bake "
                                          "interval. Lower it for a closer fit: %1."),
                       path);
    }
    return *route;
}

} // namespace camber::godot
