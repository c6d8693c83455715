#include "core/scene/nodes/node.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

namespace camber {

int Node::dimension() const
{
    const Foreign* foreign = as<Foreign>();
    return foreign ? foreign->dimension : typeInfo(type).dimension;
}

const AlongPath* Node::along() const
{
    return std::visit(
        [](const auto& own) -> const AlongPath* {
            if constexpr (requires { own.along; })
                return &own.along;
            else
                return nullptr;
        },
        data);
}

void Node::setChannel(std::string_view channel, std::optional<double> value)
{
    const auto own = std::ranges::find(channels, channel, &std::pair<std::string, double>::first);
    if (own != channels.end() && value)
        own->second = *value;
    else if (own != channels.end())
        channels.erase(own);
    else if (value)
        channels.emplace_back(channel, *value);
}

Transform Node::transform() const
{
    return makeTransform(position, basisFromRotation(rotation), scale);
}

void Node::setTransform(const Transform& transform)
{
    const Mat3 linear = transform.linear();
    position = transform.translation();
    if (dimension() == 2)
        position.z() = 0;
    if (linear.isApprox(this->transform().linear(), 1e-12))
        return;

    const Mat3 basis = rotationPart(linear);
    scale = (basis.transpose() * linear).diagonal();
    rotation = rotationFromBasis(basis);
    if (dimension() == 2) {
        rotation.head<2>().setZero();
        scale.z() = 1;
    }
}

} // namespace camber
