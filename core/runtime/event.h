#pragma once

#include "core/scene/nodes/node.h"

namespace camber {

enum class EventType { Finished, Looped, Turned, Marker, BodyEntered, BodyExited, CurveChanged };

struct SimulationEvent {
    double time = 0;            ///< When it happened, which may be between steps.
    NodeId node = NodeId::Root; ///< The follower, the area or the path.
    EventType type = EventType::Finished;
    NodeId body = NodeId::Root; ///< That entered or left.
    int marker = -1;            ///< Its index in the curve of `path`.
    NodeId path = NodeId::Root; ///< The follower's parent, or a path that it has turned onto.
};

/// A property that keys have changed in no time.
struct Cut {
    double time = 0;
    NodeId node = NodeId::Root;
};

} // namespace camber
