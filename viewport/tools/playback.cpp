#include "viewport/tools/playback.h"

namespace camber {

Playback::Playback(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this] {
        if (m_simulation)
            m_simulation->follow(m_document.scene(), m_document.assets());
        if (m_riding && !m_document.scene().contains(*m_riding))
            ride(std::nullopt);
    });
}

void Playback::start()
{
    if (running())
        return;
    m_simulation.emplace(m_document.scene(), m_document.assets());
    emit stateChanged();
}

void Playback::stop()
{
    m_simulation.reset();
    ride(std::nullopt);
}

void Playback::frame(double seconds)
{
    if (running())
        m_simulation->runTo(time() + seconds);
    emit moved();
}

void Playback::advance(double seconds)
{
    if (running())
        m_simulation->runTo(time() + seconds);
    emit moved();
}

void Playback::ride(std::optional<NodeId> camera)
{
    m_riding = camera;
    emit stateChanged();
}

std::optional<NodeId> Playback::cameraToRide() const
{
    const Scene& scene = m_document.scene();
    const std::optional<NodeId> current = m_document.selection().current();
    std::optional<NodeId> best;
    int bestScore = -1;
    scene.forEach([&](const Node& node) {
        if (!node.as<Camera>())
            return;

        const int score = (current && scene.isWithin(node.id, *current) ? 2 : 0)
                          + (scene.isCarried(node.id) ? 1 : 0);
        if (score > bestScore)
            best = node.id, bestScore = score;
    });
    return best;
}

ShownScene Playback::shown() const
{
    if (running())
        return {m_simulation->scene(), m_simulation->cache(), m_document.assets()};
    return {m_document.scene(), m_document.cache(), m_document.assets()};
}

} // namespace camber
