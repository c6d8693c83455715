#include "viewport/tools/commands/check_commands.h"

#include "core/analysis/network_checks.h"
#include "core/analysis/path_inspection.h"
#include "core/analysis/profile.h"
#include "core/analysis/repairs.h"
#include "core/analysis/surroundings.h"
#include "core/scene/edits/linking.h"
#include "core/scene/edits/path_node_edits.h"
#include "core/scene/nodes/node_types.h"
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/tool_settings.h"

namespace camber::commands {
namespace {

void mergeDuplicates(Edit& edit, const CurveTarget& target, int first)
{
    int last = first;
    while (last < target.curve().segmentCount()
           && isCollapsed(target.baked(), last, target.dimension()))
        ++last;
    if (target.hasHandles()) {
        mergePoints(edit.path(target.id()), first, last);
    } else {
        const std::vector<NodeId> waypoints = edit.scene().waypointsOf(target.id());
        const int shift = last == std::ssize(waypoints) ? 0 : 1;
        edit.removeAll(std::span(waypoints).subspan(first + shift, last - first));
    }
    edit.select({{target.id()}});
}

void joinEnds(Edit& edit, const CurveTarget& target)
{
    if (target.hasHandles()) {
        closeLoop(edit.path(target.id()));
    } else {
        edit.remove(edit.scene().waypointsOf(target.id()).back());
        edit.path(target.id()).curve.setClosed(true);
    }
    edit.select({{target.id()}});
}

void linkNearMiss(Edit& edit, const PathPoint& end)
{
    NodeEditor editor = editorOf(edit);
    for (const Meeting& miss : nearMisses(edit.scene(), edit.document().cache())) {
        if (miss.other.path == end.path && miss.other.at == end.index)
            linkPoint(editor, end, miss.on);
    }
}

void usePhysicsStep(Edit& edit, NodeId body)
{
    for (NodeId id = body; id != NodeId::Root; id = edit.scene().node(id).parent) {
        if (edit.scene().followsPath(id))
            edit.node(id).as<Follower>()->processCallback = ProcessCallback::Physics;
    }
}

void addShape(Edit& edit, NodeId body)
{
    const bool flat = edit.scene().node(body).dimension() == 2;
    Node shape = typeInfo(flat ? NodeType::Shape2D : NodeType::Shape3D).defaults;
    shape.name = Tools::tr("Shape").toStdString();
    edit.select({{edit.add(body, std::move(shape))}});
}

} // namespace

QString fixName(Fix fix)
{
    switch (fix) {
    case Fix::None:
        break;
    case Fix::EnableUpVectors:
        return Tools::tr("Turn On Up Vectors");
    case Fix::UsePhysicsStep:
        return Tools::tr("Use Physics Step");
    case Fix::AddShape:
        return Tools::tr("Add Shape");
    case Fix::ClearLookAt:
        return Tools::tr("Clear Look At");
    case Fix::MakeOriented:
        return Tools::tr("Make Oriented");
    case Fix::AlignHandles:
        return Tools::tr("Align Handles");
    case Fix::MergePoints:
        return Tools::tr("Merge Points");
    case Fix::CloseLoop:
        return Tools::tr("Close Loop");
    case Fix::ApplyScale:
        return Tools::tr("Apply Scale");
    case Fix::Lift:
        return Tools::tr("Lift Clear");
    case Fix::Carve:
        return Tools::tr("Carve");
    case Fix::Reverse:
        return Tools::tr("Reverse");
    case Fix::FlowDownhill:
        return Tools::tr("Flow Downhill");
    case Fix::LinkEnd:
        return Tools::tr("Link");
    case Fix::AlignBranch:
        return Tools::tr("Align Branch");
    case Fix::FindRoute:
        return Tools::tr("Find Route Again");
    }
    return {};
}

void applyFix(Document& document, const Problem& problem)
{
    Edit edit(document, fixName(problem.fix));
    const NodeId id = problem.node;
    const CurveTarget target(document, id);
    switch (problem.fix) {
    case Fix::None:
        break;
    case Fix::MakeOriented:
        edit.node(id).as<Follower>()->rotationMode = RotationMode::Oriented;
        [[fallthrough]];
    case Fix::EnableUpVectors:
        edit.path(edit.scene().node(id).parent).curve.setUpVectorEnabled(true);
        break;
    case Fix::UsePhysicsStep:
        usePhysicsStep(edit, id);
        break;
    case Fix::AddShape:
        addShape(edit, id);
        break;
    case Fix::ClearLookAt:
        edit.node(id).as<Follower>()->lookAt.clear();
        break;
    case Fix::AlignHandles:
        alignHandles(edit.path(id).curve, problem.place->point);
        break;
    case Fix::MergePoints:
        mergeDuplicates(edit, target, problem.place->point);
        break;
    case Fix::CloseLoop:
        joinEnds(edit, target);
        break;
    case Fix::ApplyScale:
        applyScale(edit, id);
        break;
    case Fix::Lift:
        liftClear(edit.path(id), target.toWorld(),
                  groundAlong(document.scene(), document.cache(), id), *problem.place,
                  target.path().minClearance);
        edit.select({{id}});
        break;
    case Fix::Carve:
        edit.path(id).carve = true;
        break;
    case Fix::Reverse: {
        NodeEditor editor = editorOf(edit);
        reversePathNode(editor, id);
        edit.select({{id}});
        break;
    }
    case Fix::FlowDownhill:
        flowDownhill(edit.path(id), target.toWorld());
        break;
    case Fix::LinkEnd:
        linkNearMiss(edit, {id, problem.place->point});
        break;
    case Fix::AlignBranch:
        // The edit turns it, as it does every aligned end at a junction, and finds a touched route
        // again.
        setHandleMode(edit.path(id).curve, problem.place->point, HandleMode::Aligned);
        break;
    case Fix::FindRoute:
        std::ignore = edit.node(id);
        break;
    }
    edit.commit();
}

void setSilenced(Document& document, NodeId node, const std::string& rule, bool silenced)
{
    Edit edit(document, (silenced ? Tools::tr("Silence %1") : Tools::tr("Unsilence %1"))
                            .arg(QString::fromStdString(rule)));
    std::vector<std::string>& rules = edit.node(node).silenced;
    if (!silenced)
        std::erase(rules, rule);
    else if (std::ranges::count(rules, rule) == 0)
        rules.push_back(rule);
    edit.commit();
}

BankRequest levelRequest(const Document& document, NodeId path)
{
    const Scene& scene = document.scene();
    const NodeId rider = riderOf(scene, path, document.selection().current().value_or(path));
    // Tilt does nothing for the other modes, so they leave the choice to the path.
    return {.oriented = ridingStyle(scene, rider).rotationMode != RotationMode::XYZ};
}

QStringList describe(const Banking& banking, const BankRequest& request, int pointsBefore)
{
    const bool level = request.speed == 0 && !request.travel;
    const auto length = [](double metres) {
        return Tools::tr("%1 m").arg(numberText(metres, metres < 10 ? 1 : 0));
    };
    QStringList parts;
    if (!level)
        parts << Tools::tr("Banks up to %1.").arg(angleText(banking.steepest));
    if (banking.error > bankTolerance) {
        parts << (level ? Tools::tr("Still leans by up to %1, at %2.")
                        : Tools::tr("Misses its aim by up to %1, at %2."))
                     .arg(angleText(banking.error), length(banking.errorOffset));
    } else {
        parts << (level ? Tools::tr("Level to within %1.") : Tools::tr("Right to within %1."))
                     .arg(angleText(banking.error));
    }
    if (banking.limited > 0)
        parts << Tools::tr("For %1 it would need more than %2.")
                     .arg(length(banking.limited), angleText(request.largestAngle));
    if (level && banking.looping > 0)
        parts << Tools::tr("For %1 it is too steep, or upside down.").arg(length(banking.looping));
    if (const int added = banking.path.curve.pointCount() - pointsBefore; added > 0)
        parts << Tools::tr("Points added: %1.").arg(added);
    if (!request.oriented && banking.path.curve.upVectorEnabled())
        parts << Tools::tr("This is for XYZ followers, not Oriented ones.");
    return parts;
}

} // namespace camber::commands
