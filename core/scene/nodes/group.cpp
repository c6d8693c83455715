#include "core/scene/nodes/node_types.h"

namespace camber {

NodeTypeInfo groupType(int /*dimension*/)
{
    return {.label = CAMBER_TR("NodeType", "Group"),
            .description = CAMBER_TR("NodeType", "Holds other nodes and moves them together.")};
}

} // namespace camber
