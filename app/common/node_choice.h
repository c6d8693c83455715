#pragma once

#include "core/scene/scene.h"

#include <QToolButton>

#include <functional>

namespace camber {

/// A button that names a node, and drops a menu of the others.
class NodeChoice : public QToolButton {
public:
    struct Subject {
        const Scene* scene = nullptr;
        NodeId node = NodeId::Root; ///< The one that names the other.
        /// As Property::suits. Without it, all of its dimension that are not below it are offered.
        bool (*suits)(const Node& own, const Node& other) = nullptr;
    };

    NodeChoice(std::function<Subject()> subject,
               const std::function<void(std::optional<NodeId>)>& chosen);

    void showReference(const std::string& reference);

private:
    std::function<Subject()> m_subject;
};

} // namespace camber
