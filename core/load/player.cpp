#include <camber/player.h>

#include "core/base/text_file.h"
#include "core/runtime/frame_loop.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/scene_text.h"
#include "core/scene/values/conventions.h"

#include "core/runtime/waves.h"
#include <climits>
#include <cmath>
#include <set>

namespace camber {
namespace {

/// Of a longer advance or seek, all but this many seconds are skipped in one frame.
constexpr double longestRun = 3600;
constexpr double latestTime = 1e12;

/// A sum of frames is a rounding error away from the fixed step that it should end on.
double onFixedStep(double time)
{
    const double steps = std::round(time * FrameLoop::defaultRate);
    return std::abs(time * FrameLoop::defaultRate - steps) < 1e-9 ? steps / FrameLoop::defaultRate
                                                                  : time;
}

} // namespace

struct ScenePlayer::State : FrameListener {
    State(Result<std::string> bytes, std::string_view fileName)
    {
        Result<LoadedScene> read = bytes ? sceneFromText(std::move(*bytes)) : bytes.error();
        if (read) {
            source = std::move(read->scene);
        } else {
            const Error& why = read.error();
            error = {std::string(fileName), why.place.line, why.place.column,
                     why.message.english()};
        }
        fileNodes = source.nodeCount();
        dimension = source.mainDimension();
        alive.assign(fileNodes + 1, true);
        waves.addCopies(source);
        restart();
        place();
    }

    void restart()
    {
        running.emplace(source, placed).index();
        loop.emplace(*running, FrameLoop::defaultRate, *this).start();
        indexed = true;
    }

    void runTo(double time)
    {
        if (!std::exchange(indexed, true))
            running->index();
        time = onFixedStep(std::min(time, latestTime));
        if (time - running->time() > longestRun)
            loop->skipTo(time - longestRun);
        loop->runTo(time);
        place();
    }

    void place()
    {
        running->place();
        isPlaced = true;
    }

    /// After the game has changed something.
    void changed()
    {
        std::ignore = running->placed();
        isPlaced = false;
    }

    [[nodiscard]] bool exists(int id) const
    {
        return (id > 0 && id < std::ssize(alive) && alive[id]) || isCopy(id);
    }

    [[nodiscard]] bool isCopy(int id) const
    {
        return id >= int{firstCopyId} && id - firstCopyId < waves.idCount();
    }

    [[nodiscard]] const Node* node(int id) const
    {
        return exists(id) ? &running->scene().node(NodeId(id)) : nullptr;
    }

    std::optional<LoadError> error;
    Scene source; ///< As loaded, and with the game's changes.
    int fileNodes = 0;
    int dimension = 3;
    WaveCopier waves;
    std::vector<bool> alive; ///< By id, which is quicker than asking the scene.
    std::shared_ptr<PlacedScene> placed = std::make_shared<PlacedScene>();
    std::optional<RunningScene> running;
    std::optional<FrameLoop> loop;
    std::vector<SceneEvent> events;
    std::set<std::string>
        texts;            ///< What events have pointed to. A rebake would move the markers' own.
    bool indexed = true;  ///< No follower has been spawned or removed since the last run.
    bool isPlaced = true; ///< Nothing at all has changed since then.
};

ScenePlayer::ScenePlayer(std::unique_ptr<State> state) : m_state(std::move(state)) {}
ScenePlayer::ScenePlayer(ScenePlayer&&) noexcept = default;
ScenePlayer& ScenePlayer::operator=(ScenePlayer&&) noexcept = default;
ScenePlayer::~ScenePlayer() = default;

ScenePlayer::ScenePlayer(const std::filesystem::path& file)
    : m_state(std::make_unique<State>(readFileBytes(file), utf8FromPath(file)))
{
}

ScenePlayer ScenePlayer::fromText(std::string_view text, std::string_view fileName)
{
    return ScenePlayer(std::make_unique<State>(std::string(text), fileName));
}

const std::optional<LoadError>& ScenePlayer::error() const
{
    return m_state->error;
}

void ScenePlayer::advance(double seconds)
{
    State& state = *m_state;
    state.events.clear();
    if (!(seconds > 0))
        return;
    state.loop->forgetEvents();
    state.runTo(time() + seconds);
    const Scene& scene = state.running->scene();
    for (const SimulationEvent& event : state.loop->events()) {
        if (event.type > EventType::Marker)
            continue;
        const Node& node = scene.node(event.node);
        SceneEvent& told = state.events.emplace_back(
            SceneEvent{.type = static_cast<SceneEvent::Type>(event.type),
                       .node = static_cast<int>(node.copy > 0 ? node.original : node.id),
                       .time = event.time,
                       .copy = node.copy});
        const std::vector<Marker>& markers = state.placed->curve(event.path).markers();
        if (event.marker >= 0 && event.marker < std::ssize(markers)) {
            told.name = state.texts.insert(markers[event.marker].name).first->c_str();
            told.data = state.texts.insert(markers[event.marker].data).first->c_str();
        }
    }
}

void ScenePlayer::seek(double time)
{
    m_state->events.clear();
    m_state->restart();
    m_state->runTo(time > 0 ? time : 0);
}

double ScenePlayer::time() const
{
    return m_state->running->time();
}

std::span<const SceneEvent> ScenePlayer::events() const
{
    return m_state->events;
}

int ScenePlayer::find(std::string_view path) const
{
    const int id = static_cast<int>(m_state->source.find(path).value_or(NodeId::Root));
    return id > 0 && id <= m_state->fileNodes ? id : -1;
}

int ScenePlayer::nodeCount() const
{
    return m_state->fileNodes;
}

const char* ScenePlayer::name(int node) const
{
    return (node <= nodeCount() || m_state->isCopy(node)) && m_state->node(node)
               ? m_state->source.node(NodeId(node)).name.c_str()
               : "";
}

int ScenePlayer::parent(int node) const
{
    const Node* found = m_state->node(node);
    return found && found->parent != NodeId::Root ? static_cast<int>(found->parent) : -1;
}

const char* ScenePlayer::metadata(int node) const
{
    if ((node > nodeCount() && !m_state->isCopy(node)) || !m_state->node(node))
        return "";
    const OtherKeys& keys = m_state->source.node(NodeId(node)).otherKeys;
    const auto found = std::ranges::find(keys, "metadata", &OtherKey::key);
    return found == keys.end() ? "" : found->json.c_str();
}

int ScenePlayer::copyCount(int node) const
{
    return m_state->exists(node)
               ? std::max(1, static_cast<int>(m_state->waves.copiesOf(NodeId(node)).size()))
               : 0;
}

int ScenePlayer::copy(int node, int index) const
{
    if (index < 0 || index >= copyCount(node))
        return -1;
    return index == 0 ? node : static_cast<int>(m_state->waves.copiesOf(NodeId(node))[index]);
}

bool ScenePlayer::visible(int node) const
{
    const State& state = *m_state;
    if (!state.exists(node) || state.isPlaced)
        return state.exists(node) && state.placed->placement(NodeId(node)).visibleInGame;
    const Node& own = *state.node(node);
    return own.visible && (!own.as<Follower>() || own.as<Follower>()->live.active)
           && (own.parent == NodeId::Root
               || (!state.node(parent(node))->as<Repeat>() && visible(parent(node))));
}

Transform3D ScenePlayer::transform(int node) const
{
    const State& state = *m_state;
    if (!state.exists(node))
        return Transform3D::Identity();
    return state.isPlaced ? state.placed->toWorld(NodeId(node))
                          : state.placed->findToWorld(state.running->scene(), NodeId(node));
}

std::optional<double> ScenePlayer::channel(int node, std::string_view name) const
{
    return m_state->node(node)
               ? m_state->placed->channelAt(m_state->running->scene(), NodeId(node), name)
               : std::nullopt;
}

std::optional<double> ScenePlayer::fieldOfView(int camera) const
{
    const Node* found = m_state->node(camera);
    if (!found || found->type != NodeType::Camera3D)
        return std::nullopt;
    return m_state->placed->fieldOfView(m_state->running->scene(), found->id);
}

std::optional<ClosestPlace> ScenePlayer::closest(int path, const Vec3& world) const
{
    const Node* found = m_state->node(path);
    const Transform toWorld = transform(path);
    const std::optional<Vec3> local = placeWithin(toWorld, world);
    if (!found || !found->as<Path>() || !local)
        return std::nullopt;
    const BakedCurve3D& baked = m_state->placed->baked(found->id);
    const double offset = baked.closestOffset(*local);
    return ClosestPlace{offset, placeInWorld(toWorld, baked.sample(offset))};
}

std::optional<NetworkRoute> ScenePlayer::route(const Vec3& from, const Vec3& to)
{
    const std::optional<Way> way =
        m_state->running->network().shortest(from, to, m_state->dimension);
    if (!way)
        return std::nullopt;
    NetworkRoute found{way->length};
    for (const Leg& leg : way->legs)
        found.legs.push_back({static_cast<int>(leg.path), leg.from, leg.to});
    return found;
}

std::optional<double> ScenePlayer::get(int node, std::string_view property) const
{
    const Node* found = m_state->node(node);
    const Property* row = found ? findProperty(*found, property) : nullptr;
    if (!row)
        return std::nullopt;
    if (found->as<Camera>() && property == "zoom")
        return m_state->placed->lensOf(m_state->running->scene(), found->id).zoom;
    // A choice is stored as its index.
    const Value value =
        row->ofPathLength
            ? row->get(*found,
                       m_state->placed->followedLength(m_state->running->scene(), found->id))
            : row->access.get(*found);
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? 1 : 0;
    return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value))
                                                 : std::nullopt;
}

bool ScenePlayer::set(int node, std::string_view property, double value)
{
    State& state = *m_state;
    if (!get(node, property) || std::isnan(value))
        return false;
    const NodeId id{static_cast<std::uint32_t>(node)};
    const Property& row = *findProperty(*state.node(node), property);
    Value given = value;
    if (row.type() == PropertyType::Bool)
        given = value != 0;
    else if (value >= 0 && value < double(row.choices.size()))
        given = std::string(row.choices[static_cast<std::size_t>(value)]);
    if (!state.running->set(id, row, given))
        return false;
    state.changed();
    return static_cast<bool>(
        row.set(state.source.node(id), given, state.placed->followedLength(state.source, id)));
}

bool ScenePlayer::setPosition(int node, const Vec3& world)
{
    State& state = *m_state;
    const Node* found = state.node(node);
    if (!found || state.source.followsPath(found->id))
        return false;
    std::optional<Vec3> local = placeWithin(state.running->parentToWorld(found->id), world);
    if (!local || local->cwiseAbs().maxCoeff() > limits::coordinate)
        return false;
    state.running->setWorldPosition(found->id, world);
    state.source.node(found->id).position = found->position;
    state.changed();
    return true;
}

int ScenePlayer::spawn(int node)
{
    State& state = *m_state;
    const Node* found = state.node(node);
    if (!found || !(found->as<Path>() || state.source.followsPath(found->id))
        || state.source.nodeCount() >= state.fileNodes + limits::nodes
        || state.alive.size() >= firstCopyId)
        return -1;
    const bool copies = !found->as<Path>();
    Node made =
        copies ? state.source.node(found->id)
               : typeInfo(found->dimension() == 2 ? NodeType::PathFollow2D : NodeType::PathFollow3D)
                     .defaults;
    if (!copies)
        made.as<Follower>()->speed = 0;
    made.as<Follower>()->delay = 0;
    made.copy = 0;
    made.name.clear();
    made.children.clear();
    const NodeId path = copies ? found->parent : found->id;
    state.running->restructure().add(path, made);
    state.indexed = state.isPlaced = false;
    state.alive.push_back(true);
    return static_cast<int>(state.source.add(path, std::move(made)));
}

bool ScenePlayer::remove(int follower)
{
    State& state = *m_state;
    if (follower <= state.fileNodes || state.isCopy(follower) || !state.node(follower))
        return false;
    const NodeId id = state.node(follower)->id;
    for (Scene* scene : {&state.source, &state.running->restructure()}) {
        std::erase(scene->node(scene->node(id).parent).children, id);
        scene->put(id, std::nullopt);
    }
    state.alive[follower] = state.indexed = false;
    return true;
}

} // namespace camber
