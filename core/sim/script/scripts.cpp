#include "core/sim/script/scripts.h"

namespace camber {

Scripts::Scripts(Stage& /*stage*/, Physics& /*physics*/, Tweens& /*tweens*/, const Input& /*input*/,
                 ScriptHost /*host*/)
{
}
Scripts::~Scripts() = default;
void Scripts::start() {}
void Scripts::physicsUpdate(double /*seconds*/) {}
void Scripts::update(double /*seconds*/) {}
void Scripts::deliver(const SimulationEvent& /*event*/) {}

} // namespace camber
