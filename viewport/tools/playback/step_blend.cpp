#include "viewport/tools/playback/step_blend.h"

namespace camber {

void StepBlend::beforeStep(Placements placements)
{
    if (m_moves.size() != placements.size()) {
        m_moves.clear();
        for (const SceneCache::Placement& placed : placements)
            m_moves.push_back({placed.toWorld, placed.toWorld, HUGE_VAL});
    }
}

void StepBlend::afterStep(Placements placements)
{
    for (std::size_t i = 0; i < m_moves.size(); ++i) {
        Move& move = m_moves[i];
        move.from = std::exchange(move.to, placements[i].toWorld);
        const double distance = (move.to.translation() - move.from.translation()).norm();
        // Blending matrices shrinks them by the cosine of half the turn, so a sharp turn is a jump.
        const double turn = (move.to.linear() - move.from.linear()).norm();
        move.jumped = distance > 8 * move.distance || turn > 0.3 * move.to.linear().norm();
        move.distance = distance;
    }
}

void StepBlend::show(Placements placements, double part) const
{
    for (std::size_t i = 0; i < m_moves.size(); ++i) {
        const Move& move = m_moves[i];
        Transform& shown = placements[i].toWorld = move.to;
        if (!move.jumped && part < 1)
            shown.matrix() += (move.from.matrix() - move.to.matrix()) * (1 - part);
    }
}

} // namespace camber
