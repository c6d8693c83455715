#include "app/qa/recording/scene_changes.h"

#include "app/qa/script/values.h"
#include "core/scene/edits/custom_properties.h"
#include "core/scene/edits/scene_merge.h"
#include "core/scene/nodes/node_types.h"

namespace camber::qa {
namespace {

/// More than anyone would read.
constexpr std::size_t mostSetSteps = 24;

struct ValueChange {
    NodeId id;
    QString key;
    QString value;
};

QStringList keysThatMayDiffer(const Node& old, const Node& node)
{
    QStringList keys;
    // A file's name would tie the script to this machine.
    for (const Property& property : typeInfo(node).properties) {
        if (property.type() != PropertyType::File)
            keys << QString::fromStdString(std::string(property.key));
    }
    for (const Node* each : {&node, &old}) {
        for (const OtherKey& member : customProperties(each->otherKeys).value_or(OtherKeys()))
            keys << "metadata." + QString::fromStdString(member.key);
    }
    keys.removeDuplicates();
    const Path* from = old.as<Path>();
    const Path* to = node.as<Path>();
    const int shared = from && to && from->curve.pointCount() == to->curve.pointCount()
                           ? to->curve.pointCount()
                           : 0;
    for (int i = 0; i < shared && keys.size() < 300; ++i) {
        if (from->curve.point(i) == to->curve.point(i))
            continue;
        for (const char* field : {"position", "in", "out", "tilt", "width", "depth"})
            keys << QString("point.%1.").arg(i) + field;
    }
    return keys << "name";
}

/// "35deg" for "0.6108652381980153", wherever that is the same number and shorter.
QString inDegreesIfShorter(const QString& value)
{
    QStringList parts = value.split(',');
    for (QString& part : parts) {
        const QString angle = QString::number(part.toDouble() / radians(1)) + "deg";
        if (angle.size() < part.size() && numbersIn(part) && numbersIn(angle) == numbersIn(part))
            part = angle;
    }
    return parts.join(',');
}

/// Tries them on a copy, and leaves that as it was.
std::optional<std::vector<QStringList>> stepsIfEnough(Document& trial, const Scene& wanted,
                                                      const std::vector<ValueChange>& changes)
{
    std::vector<QStringList> steps;
    bool enough = false;
    try {
        for (const auto& [id, key, value] : changes) {
            steps.push_back({"set", QString::fromStdString(trial.scene().pathOf(id)), key, value});
            setValue(trial, id, key, value);
        }
        enough = sameNodes(trial.scene(), wanted);
    } catch (const Failure&) {
        enough = false;
    }
    trial.goToStep(0);
    return enough ? std::optional(steps) : std::nullopt;
}

} // namespace

std::optional<std::vector<QStringList>> setStepsFrom(const Scene& before, const Document& document)
{
    const Scene& scene = document.scene();
    std::vector<NodeId> changed;
    bool alike = before.root() == scene.root();
    scene.forEach([&](const Node& node) {
        alike = alike && before.contains(node.id) && before.node(node.id).type == node.type
                && before.node(node.id).children == node.children;
        if (alike && before.node(node.id) != node)
            changed.push_back(node.id);
    });
    if (!alike || changed.size() > mostSetSteps)
        return std::nullopt;

    Document trial(before, document.assets());
    std::vector<ValueChange> changes;
    for (const NodeId id : changed) {
        for (const QString& key : keysThatMayDiffer(before.node(id), scene.node(id))) {
            if (const QString value = valueText(document, id, key);
                value != valueText(trial, id, key))
                changes.push_back({id, key, key == "name" ? value : inDegreesIfShorter(value)});
        }
    }
    if (changes.size() > mostSetSteps)
        return std::nullopt;
    // One value often brings others along: a progress its ratio, and a handle the opposite one.
    for (const ValueChange& change : changes) {
        if (auto steps = stepsIfEnough(trial, scene, {change}))
            return steps;
    }
    return stepsIfEnough(trial, scene, changes);
}

} // namespace camber::qa
