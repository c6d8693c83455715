#include "app/qa/script/values.h"

#include "app/common/messages.h"
#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/path_commands.h"

#include "core/base/json.h"
#include "core/scene/edits/custom_properties.h"
#include "core/scene/edits/rounded_corners.h"
#include "viewport/tools/commands/custom_property_commands.h"
#include "viewport/tools/commands/shaping_commands.h"
#include "viewport/tools/commands/timing_commands.h"
#include <camber/speed_plan.h>

namespace camber::qa {
namespace {

Value vectorFor(const Vec3& vector, int dimension)
{
    return dimension == 3 ? Value(vector) : Value(Vec2(vector.head<2>()));
}

/// Reads `text` as the same kind of value as `like`.
Value valueLike(const Value& like, const QString& text)
{
    const std::vector<double> numbers = numbersIn(text).value_or(std::vector<double>());
    const std::optional<Color> color = colorFromName(text.toStdString());
    if (std::holds_alternative<std::string>(like))
        return text.toStdString();
    if (std::holds_alternative<bool>(like) && (text == "true" || text == "false"))
        return text == "true";
    if (std::holds_alternative<Color>(like) && color)
        return *color;
    if (std::holds_alternative<double>(like) && numbers.size() == 1)
        return numbers[0];
    if (std::holds_alternative<Vec2>(like) && numbers.size() == 2)
        return Vec2(numbers.data());
    if (std::holds_alternative<Vec3>(like) && numbers.size() == 3)
        return Vec3(numbers.data());
    failStep(App::tr("Expected a value like %1, not \"%2\".").arg(scriptText(like), text));
}

[[noreturn]] void failNoSuchValue(const Node& node, const QString& key)
{
    QStringList keys;
    for (const Property& property : typeInfo(node).properties)
        keys << QString::fromStdString(std::string(property.key));
    failStep(App::tr("%1 has no \"%2\". Its properties are: %3.")
                 .arg(QString::fromStdString(node.name), key, keys.join(", ")));
}

/// The index in "point.2.tilt".
int pointIndexIn(const QString& key, const Curve3D& curve)
{
    bool valid = false;
    const int index = key.section('.', 1, 1).toInt(&valid);
    if (!valid || index < 0 || index >= curve.pointCount())
        failStep(App::tr("There is no such point: the path has %1, counted from 0.")
                     .arg(curve.pointCount()));
    return index;
}

Vec3* vectorField(CurvePoint3D& point, const QString& field)
{
    return field == "position" ? &point.position
           : field == "in"     ? &point.in
           : field == "out"    ? &point.out
                               : nullptr;
}

double* numberField(CurvePoint3D& point, const QString& field)
{
    return field == "tilt"    ? &point.tilt
           : field == "width" ? &point.width
           : field == "depth" ? &point.depth
                              : nullptr;
}

/// Text without its quotes, a number, or other JSON; empty if there is none.
Value customValue(const OtherKeys& keys, const QString& name)
{
    const std::string json = customProperty(keys, name.toStdString());
    const auto parsed = JsonDocument::parse(json);
    return parsed && json.starts_with('"') ? (*parsed)->root().string() : json;
}

Value pointValue(const ShownScene& shown, const Node& node, const QString& key)
{
    const Curve3D& curve = shown.cache.curve(node.id);
    CurvePoint3D point = curve.point(pointIndexIn(key, curve));
    const QString field = key.section('.', 2);
    const Vec3 world = shown.cache.toWorld(node.id) * point.position;
    if (const Vec3* vector = vectorField(point, field))
        return vectorFor(*vector, node.dimension());
    if (const double* number = numberField(point, field))
        return *number;
    if (field.startsWith("channel.")) {
        const std::optional<double> value =
            curve.pointChannel(pointIndexIn(key, curve), field.section('.', 1).toStdString());
        return value ? Value(*value) : Value(std::string());
    }
    if (field.startsWith("metadata.")) {
        const int index = pointIndexIn(key, curve);
        const std::vector<OtherKeys>& own = node.as<Path>()->pointKeys;
        return customValue(node.type == NodeType::WaypointPath3D
                               ? shown.scene.node(shown.scene.waypointsOf(node.id)[index]).otherKeys
                           : own.empty() ? OtherKeys()
                                         : own[index],
                           field.section('.', 1));
    }
    if (field == "radius")
        return roundedCornerWith(curve, pointIndexIn(key, curve)).value_or(RoundedCorner()).radius;
    if (field == "type")
        return std::string(isCorner(point) ? "Corner"
                                           : handleModeNames[static_cast<std::size_t>(point.mode)]);
    if (field == "worldPosition")
        return vectorFor(world, node.dimension());
    if (field != "aboveGround") {
        failStep(App::tr("A point has no \"%1\". It has: %2.")
                     .arg(field, "position, in, out, tilt, width, depth, type, worldPosition, "
                                 "aboveGround, radius, channel.NAME, metadata.NAME"));
    }
    const std::optional<Vec3> foot = overGround(shown.cache.ground(), world, 0);
    if (!foot)
        failStep(App::tr("There is no ground there."));
    return world.y() - foot->y();
}

Value markerValue(const ShownScene& shown, const Node& node, const QString& key)
{
    const std::vector<Marker>& markers = shown.cache.curve(node.id).markers();
    bool valid = false;
    const int index = key.section('.', 1, 1).toInt(&valid);
    if (!valid || index < 0 || index >= std::ssize(markers))
        failStep(App::tr("There is no such marker: the path has %1, counted from 0.")
                     .arg(markers.size()));
    const Marker& marker = markers[index];
    const BakedCurve3D& baked = shown.cache.baked(node.id);
    const QString field = key.section('.', 2);
    if (field == "name" || field == "data")
        return field == "name" ? marker.name : marker.data;
    if (field == "at" || field == "wait")
        return field == "at" ? marker.at : marker.wait;
    if (field == "speed")
        return marker.speed ? Value(*marker.speed) : Value(std::string());
    if (field == "facing")
        return marker.facing ? Value(*marker.facing) : Value(std::string());
    if (field == "lookAt")
        return marker.lookAt;
    if (field == "offset")
        return baked.markerOffset(index);
    if (field != "position") {
        failStep(App::tr("A marker has no \"%1\". It has: %2.")
                     .arg(field, "name, at, offset, position, wait, speed, facing, lookAt, data"));
    }
    return vectorFor(baked.sample(baked.markerOffset(index)), node.dimension());
}

/// A follower with the position and rotation that its path gives it, or any other node as it is.
Node placedOnPath(const ShownScene& shown, Node node)
{
    if (!shown.scene.followsPath(node.id))
        return node;
    const Transform local =
        shown.cache.toWorld(node.parent).inverse() * shown.cache.toWorld(node.id);
    const Mat3 turned = local.linear() * node.scale.cwiseInverse().asDiagonal();
    if (local.translation().allFinite())
        node.position = local.translation();
    if (turned.allFinite() && node.as<Follower>()->rotationMode != RotationMode::None)
        node.rotation = rotationFromBasis(rotationPart(turned));
    return node;
}

Value valueOf(const ShownScene& shown, const Node& node, const QString& key)
{
    if (const Property* property = findProperty(node, key.toStdString()))
        return commands::getProperty(shown.scene, shown.cache, node.id, *property);
    if (key == "name")
        return node.name;
    if (key == "type")
        return std::string(typeName(node));
    if (key.startsWith("metadata."))
        return customValue(node.otherKeys, key.section('.', 1));
    if (key == "children")
        return double(node.children.size());
    if (key == "worldPosition")
        return vectorFor(shown.cache.toWorld(node.id).translation(), node.dimension());
    if (node.as<Body>() && key == "velocity")
        return vectorFor(node.as<Body>()->velocity, node.dimension());
    if (node.as<Animation>() && key == "tracks")
        return double(node.as<Animation>()->tracks.size());
    if (node.as<Path>() && key == "points")
        return double(shown.cache.curve(node.id).pointCount());
    if (node.as<Path>() && key == "roundedCorners")
        return double(roundedCorners(shown.cache.curve(node.id)).size());
    if (node.as<Path>() && key == "length")
        return shown.cache.baked(node.id).length();
    if (node.as<Path>() && key.startsWith("point."))
        return pointValue(shown, node, key);
    if (node.as<Path>() && key == "markers")
        return double(shown.cache.curve(node.id).markers().size());
    if (node.as<Path>() && key.startsWith("marker."))
        return markerValue(shown, node, key);
    if (key == "tripTime" && shown.scene.followsPath(node.id))
        return SpeedPlan(shown.cache.ridden(node).baked, node.as<Follower>()->travel()).duration();
    failNoSuchValue(node, key);
}

void setPointValue(Edit& edit, const Node& node, const QString& key, const Value& value)
{
    const Curve3D& curve = edit.document().cache().curve(node.id);
    const int index = pointIndexIn(key, curve);
    CurvePoint3D point = curve.point(index);
    const QString field = key.section('.', 2);
    if (field == "radius" && CurveTarget(edit.document(), node.id).isFreeForm())
        return commands::setCornerRadius(edit, node.id, std::array{index}, std::get<double>(value));
    if (Vec3* vector = vectorField(point, field); vector && node.dimension() == 3)
        *vector = std::get<Vec3>(value);
    else if (vector)
        vector->head<2>() = std::get<Vec2>(value);
    else if (double* number = numberField(point, field); number && node.dimension() == 3)
        *number =
            field == "tilt" ? std::get<double>(value) : std::max(0.0, std::get<double>(value));
    else
        failStep(App::tr("\"%1\" cannot be set.").arg(key));
    commands::editPoint(edit, node.id, index, point);
}

} // namespace

QString scriptText(const Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return QString::fromStdString(*text);
    return QString::fromStdString(toJson(value)).remove(' ').remove('[').remove(']').remove('"');
}

QString shownValue(const ShownScene& shown, const Node& found, const QString& key)
{
    // A last part of x, y or z picks one number of a vector.
    const qsizetype axis = key.contains('.') && !key.contains("metadata.")
                               ? QStringList{"x", "y", "z"}.indexOf(key.section('.', -1))
                               : -1;
    const QString whole = axis < 0 ? key : key.chopped(2);
    const Property* placement = whole == "position" || whole == "rotation"
                                    ? findProperty(found, whole.toStdString())
                                    : nullptr;
    QString text = scriptText(placement ? placement->get(placedOnPath(shown, found))
                                        : valueOf(shown, found, whole));
    if (axis >= text.count(',') + 1)
        failNoSuchValue(found, key);
    return axis < 0 ? text : text.section(',', axis, axis);
}

void setValue(Document& document, NodeId id, const QString& key, const QString& value)
{
    const Property* property = findProperty(document.scene().node(id), key.toStdString());
    if (!property && key == "name")
        return commands::rename(document, id, value.toStdString());
    Edit edit(document, App::tr("Set %1").arg(property ? translated(property->label) : key));
    const Node& found = document.scene().node(id);
    const Value given = valueLike(
        valueOf({document.scene(), document.cache(), document.assets()}, found, key), value);

    if (property)
        orFailStep(commands::setProperty(edit, found.id, *property, given));
    else if (key.startsWith("metadata."))
        setCustomProperty(edit.node(id).otherKeys, key.section('.', 1).toStdString(),
                          orFailStep(commands::typedJson(document.scene(), id, value, 1)));
    else if (key.section('.', 2, 2) == "metadata")
        setCustomProperty(commands::keysOfPoint(edit, id, key.section('.', 1, 1).toInt()),
                          key.section('.', 3).toStdString(),
                          orFailStep(commands::typedJson(document.scene(), id, value, 1)));
    else if (key.startsWith("point."))
        setPointValue(edit, found, key, given);
    else
        failStep(App::tr("\"%1\" cannot be set.").arg(key));
    std::optional<Error> refusal;
    const QObject scope;
    QObject::connect(&document, &Document::refused, &scope,
                     [&](const Error& error) { refusal = error; });
    edit.commit();
    if (refusal)
        failStep(describe(*refusal));
}

QString valueText(const Document& document, NodeId id, const QString& key)
{
    return scriptText(valueOf({document.scene(), document.cache(), document.assets()},
                              document.scene().node(id), key));
}

Expectation::Expectation(Words& words)
{
    if (QStringList{"=", "!=", "<", ">", "contains"}.contains(words.peek()))
        m_relation = words.take({});
    m_expected = words.take(App::tr("a value"));
    if (words.skip("within"))
        m_tolerance = words.number(App::tr("a tolerance"));
}

bool Expectation::metBy(const QString& actual) const
{
    if (m_relation == "contains")
        return actual.contains(m_expected);
    const std::optional<std::vector<double>> have = numbersIn(actual);
    const std::optional<std::vector<double>> want = numbersIn(m_expected);
    const bool comparable = have && want && have->size() == want->size();
    if (m_relation == "<" || m_relation == ">") {
        return comparable && std::ranges::equal(*have, *want, [&](double a, double b) {
                   return m_relation == "<" ? a < b : a > b;
               });
    }
    const bool equal =
        comparable
            ? std::ranges::equal(*have, *want,
                                 [&](double a, double b) { return std::abs(a - b) <= m_tolerance; })
            : actual == m_expected;
    return equal == (m_relation == "=");
}

void Expectation::check(const QString& what, const QString& actual) const
{
    if (!metBy(actual))
        failStep(
            App::tr("%1 is \"%2\"; expected %3 \"%4\".").arg(what, actual, m_relation, m_expected));
}

} // namespace camber::qa
