#include "viewport/tools/playback/playback.h"

#include <QElapsedTimer>
#include <QFile>

#include <map>

namespace camber {
namespace {

constexpr std::size_t mostOutputLines = 2000;
/// How long stepping may keep the window waiting.
constexpr int sliceMilliseconds = 40;

std::string gameKeyName(int key)
{
    static const std::map<int, std::string> names{
        {Qt::Key_Space, "space"}, {Qt::Key_Shift, "shift"},  {Qt::Key_Control, "ctrl"},
        {Qt::Key_Alt, "alt"},     {Qt::Key_Return, "enter"}, {Qt::Key_Enter, "enter"},
        {Qt::Key_Tab, "tab"},     {Qt::Key_Left, "left"},    {Qt::Key_Right, "right"},
        {Qt::Key_Up, "up"},       {Qt::Key_Down, "down"},
    };
    if (const auto found = names.find(key); found != names.end())
        return found->second;
    return key > 0 && key < 0x7f ? std::string(1, static_cast<char>(key)) : std::string();
}

bool isOnPlayer(const Scene& scene, NodeId id)
{
    const Node& node = scene.node(id);
    return id != NodeId::Root
           && ((node.as<Body>() && node.as<Body>()->playerControlled)
               || isOnPlayer(scene, node.parent));
}

/// The first of the cameras with the highest score.
template <class Score>
std::optional<NodeId> bestCamera(const Scene& scene, const Score& score)
{
    std::optional<NodeId> best;
    scene.forEach([&](const Node& node) {
        if (node.as<Camera>() && (!best || score(node.id) > score(*best)))
            best = node.id;
    });
    return best;
}

} // namespace

Result<std::string> readScript(const std::string& file)
{
    if (QFile builtIn(QString::fromStdString(file));
        file.starts_with(":/") && builtIn.open(QIODevice::ReadOnly))
        return builtIn.readAll().toStdString();
    return readScriptFile(file);
}

Playback::Playback(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &Playback::followEdit);
    // A paused scene is being lined up, so it must show what the edited scene does at this time.
    connect(&document, &Document::settled, this, [this] {
        if (std::exchange(m_editedWhilePaused, false) && running() && m_paused) {
            m_sought = std::max(m_sought, m_simulation->steps());
            replay();
            catchUp(sliceMilliseconds);
        }
    });
}

void Playback::followEdit()
{
    if (m_simulation) {
        m_simulation->follow(m_document.scene(), m_document.assets(), &m_document.cache());
        m_blend.reset();
        m_editedWhilePaused = m_paused;
    }
    const Scene& scene = m_document.scene();
    if (m_riding && !(scene.contains(*m_riding) && scene.node(*m_riding).as<Camera>()))
        ride(std::nullopt);
}

void Playback::replay()
{
    m_simulation.reset();
    m_output.clear();
    m_outputIsNew = true;
    m_outputTime = m_clock = 0;
    m_blend.reset();
    const auto complain = [this](const Error& error) { note({m_outputTime, {}, error}); };
    m_simulation.emplace(
        m_document.scene(), m_document.assets(), rate,
        ScriptHost{readScript,
                   [this](std::string_view text) { note({m_outputTime, std::string(text)}); },
                   complain, complain},
        &m_document.cache());
}

void Playback::note(Output line)
{
    m_output.push_back(std::move(line));
    if (m_output.size() > mostOutputLines) {
        // A flood of prints must not wash an error away.
        const auto printed =
            std::ranges::find_if(m_output, [](const Output& old) { return !old.error; });
        m_output.erase(printed == m_output.end() ? m_output.begin() : printed);
    }
    m_outputIsNew = true;
}

void Playback::clearOutput()
{
    m_output.clear();
    emit outputChanged();
}

void Playback::publish()
{
    emit moved();
    if (std::exchange(m_outputIsNew, false))
        emit outputChanged();
}

void Playback::start()
{
    if (running())
        return;
    replay();
    emit stateChanged();
    publish();
}

void Playback::stop()
{
    m_simulation.reset();
    m_inputs.clear();
    m_sought = 0;
    m_paused = m_playing = m_startedForRide = false;
    releaseKeys();
    ride(std::nullopt);
    emit moved();
}

void Playback::setPaused(bool paused)
{
    m_paused = paused;
    m_startedForRide = false;
    start();
    m_clock = time();
    m_blend.show(m_simulation->shownPlacements(), 1);
    emit stateChanged();
    emit moved();
}

void Playback::setSpeed(double speed)
{
    m_speed = speed;
    emit stateChanged();
}

void Playback::setRange(const Range& range)
{
    m_range = {std::round(range.from * rate) / rate, std::round(range.to * rate) / rate,
               range.loops};
    emit stateChanged();
}

void Playback::seek(double time)
{
    if (!running() || !m_paused)
        setPaused(true);
    m_sought = std::llround(std::clamp(time, 0.0, 1e6) * rate);
    if (double(m_sought) / rate < this->time() - 1e-9)
        replay();
    catchUp(sliceMilliseconds);
}

void Playback::finishSeeking()
{
    if (seeking())
        catchUp(std::numeric_limits<int>::max());
}

void Playback::catchUp(int milliseconds)
{
    QElapsedTimer spent;
    spent.start();
    while (seeking() && spent.elapsed() < milliseconds)
        runStep(false);
    m_clock = time();
    m_blend.reset();
    publish();
}

void Playback::step()
{
    setPaused(true);
    finishSeeking();
    runStep(m_playing);
    catchUp(0);
}

void Playback::runStep(bool live)
{
    const std::int64_t now = m_simulation->steps();
    if (live) {
        if (m_riding)
            setView(m_simulation->cache().findToWorld(m_simulation->scene(), *m_riding).linear());
        // The player takes over from here, and what was recorded after it is void.
        while (!m_inputs.empty() && m_inputs.back().step >= now)
            m_inputs.pop_back();
        const Input input{m_held.keys | std::exchange(m_tapped, {}).keys, m_held.forward};
        if (m_inputs.empty() || m_inputs.back().input != input)
            m_inputs.push_back({now, input});
        // Beyond what has been played, no key is down.
        m_inputs.push_back({now + 1, {}});
    }
    const auto later = std::ranges::upper_bound(m_inputs, now, {}, &InputChange::step);
    m_simulation->setInput(later == m_inputs.begin() ? Input() : (later - 1)->input);
    m_outputTime = double(now + 1) / rate;
    m_simulation->step();
}

void Playback::frame(double seconds)
{
    if (seeking())
        return catchUp(sliceMilliseconds);
    if (!needsFrames())
        return;
    const bool bounded = m_range.isSet() && !m_playing;
    const auto isAtEnd = [&] { return bounded && time() > m_range.to - 1e-9; };
    if (isAtEnd() || (bounded && time() < m_range.from - 1e-9)) {
        m_sought = std::llround(m_range.from * rate);
        if (isAtEnd())
            replay();
        return catchUp(sliceMilliseconds);
    }
    QElapsedTimer spent;
    spent.start();
    m_clock += seconds * m_speed;
    while (time() < m_clock && !isAtEnd() && spent.elapsed() < sliceMilliseconds) {
        m_blend.beforeStep(m_simulation->shownPlacements());
        runStep(m_playing);
        m_blend.afterStep(m_simulation->shownPlacements());
    }
    // A scene that is too heavy for the clock runs slowly, rather than falling ever further behind.
    m_clock = std::min(m_clock, time());
    m_blend.show(m_simulation->shownPlacements(), 1 - (time() - m_clock) * rate);
    if (isAtEnd() && !m_range.loops)
        setPaused(true);
    publish();
}

void Playback::advance(double seconds)
{
    if (!running())
        return;
    finishSeeking();
    const double target = time() + seconds;
    while (double(m_simulation->steps() + 1) <= target * rate + 1e-9)
        runStep(m_playing);
    m_simulation->runTo(target);
    catchUp(0);
}

void Playback::setPlaying(bool playing)
{
    m_playing = playing;
    releaseKeys();
    if (playing)
        setPaused(false);
    ride(playing ? cameraToPlay() : std::nullopt);
}

void Playback::setDebugOverlay(bool shown)
{
    m_debugOverlay = shown;
    emit stateChanged();
}

bool Playback::isGameKey(int key)
{
    return Input::keyIndex(gameKeyName(key)).has_value();
}

bool Playback::key(int key, bool down)
{
    if (!m_playing || !m_held.set(gameKeyName(key), down))
        return false;
    m_tapped.keys |= down ? m_held.keys : decltype(m_held.keys)();
    return true;
}

void Playback::setView(const Mat3& basis)
{
    // From the view's right, so that it is defined when looking straight down.
    const Vec3 forward = Vec3::UnitY().cross(Vec3(basis.col(0)));
    if (forward.norm() > 1e-6)
        m_held.forward = forward.normalized();
}

void Playback::ride(std::optional<NodeId> camera)
{
    m_riding = camera;
    m_startedForRide = m_startedForRide && camera.has_value();
    emit stateChanged();
}

void Playback::toggleRide()
{
    if (m_riding && !m_playing)
        return leaveRide();
    const bool wasStopped = !running();
    setPlaying(false);
    setPaused(false);
    m_startedForRide = wasStopped;
    ride(cameraToRide());
}

std::optional<NodeId> Playback::cameraToRide() const
{
    const std::optional<NodeId> chosen = chosenCamera();
    const std::optional<NodeId> director =
        chosen ? directorOf(m_document.scene(), m_document.scene().node(*chosen).dimension())
               : std::nullopt;
    return director ? director : chosen;
}

std::optional<NodeId> Playback::chosenCamera() const
{
    const Scene& scene = m_document.scene();
    const std::optional<NodeId> current = m_document.selection().current();
    return bestCamera(scene, [&](NodeId id) {
        return (current && scene.isWithin(id, *current) ? 2 : 0) + (scene.isCarried(id) ? 1 : 0);
    });
}

std::optional<NodeId> Playback::cameraToPlay() const
{
    const Scene& scene = m_document.scene();
    return bestCamera(scene, [&](NodeId id) {
        return m_document.selection().current() == id       ? 3
               : isOnPlayer(scene, id)                      ? 2
               : scene.node(id).as<Camera>()->shows.empty() ? 0
                                                            : 1;
    });
}

void Playback::nextCamera()
{
    std::vector<NodeId> cameras;
    m_document.scene().forEach([&](const Node& node) {
        if (node.as<Camera>())
            cameras.push_back(node.id);
    });
    const auto present = std::ranges::find(cameras, m_riding.value_or(NodeId::Root));
    if (!cameras.empty())
        ride(cameras.end() - present > 1 ? *(present + 1) : cameras.front());
}

ShownScene Playback::shown() const
{
    if (running())
        return {m_simulation->scene(), m_simulation->cache(), m_document.assets()};
    return {m_document.scene(), m_document.cache(), m_document.assets()};
}

bool Playback::isOnFloor(NodeId character) const
{
    return running() && m_simulation->isOnFloor(character);
}

} // namespace camber
