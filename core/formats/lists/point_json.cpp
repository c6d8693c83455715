#include "core/base/json_fields.h"
#include "core/formats/common/decoding.h"
#include "core/formats/lists/point_list.h"
#include "core/formats/lists/point_lists.h"
#include "core/scene/scene_limits.h"

namespace camber {
namespace {

using JsonKind = JsonValue::Kind;

std::optional<JsonValue> firstElement(JsonValue value)
{
    if (value.kind() != JsonKind::Array || value.begin() == value.end())
        return std::nullopt;
    return *value.begin();
}

bool holdsValues(JsonValue value)
{
    return value.kind() == JsonKind::Array || value.kind() == JsonKind::Object;
}

class PointJsonReader {
public:
    std::vector<PointList> lists;
    NameList skipped;
    SceneBuilder builder;

    /// `chosenColumns` says what the numbers are of a point that is a list, or is empty.
    explicit PointJsonReader(std::string chosenColumns) : m_chosen(std::move(chosenColumns)) {}

    /// Adds the lists of points in and below a value. `list` has what is known of them so far.
    Result<> collect(JsonValue value, PointList list)
    {
        if (value.kind() == JsonKind::Object)
            return collectMembers(value, std::move(list));
        const std::optional<JsonValue> first = firstElement(value);
        if (!first)
            return {};
        if (isPoint(*first))
            return readPoints(value, std::move(list));
        for (const JsonValue element : value)
            CAMBER_TRY(collect(element, list));
        return {};
    }

private:
    Column column(const std::string& name)
    {
        // Points repeat a few keys, but a file may hold millions of others.
        if (m_columns.size() > 10'000)
            m_columns.clear();
        const auto [entry, isNew] = m_columns.try_emplace(name);
        if (isNew)
            entry->second = columnNamed(name);
        return entry->second;
    }

    /// For a key that the first point lacks, which has only its own unit to go by.
    Column loneColumn(const std::string& name)
    {
        std::vector<Column> alone{column(name)};
        std::vector<Message> unheard;
        settleUnits(alone, unheard);
        return alone.front();
    }

    /// The role of the first of a vector's numbers, such as X for "position".
    Role vectorRole(const std::string& key)
    {
        return key.empty() ? Role::Other : column(key + "_x").role;
    }

    std::optional<JsonValue> pointsKeyIn(JsonValue object)
    {
        for (const char* wanted : {"points", "samples", "waypoints", "controlpoints", "positions",
                                   "coordinates", "vertices", "paths", "path"}) {
            for (const JsonValue key : object) {
                if (key.value().kind() == JsonKind::Array
                    && column(key.string()).key == column(wanted).key)
                    return key;
            }
        }
        return std::nullopt;
    }

    bool isPoint(JsonValue value)
    {
        if (const std::optional<JsonValue> first = firstElement(value))
            return !holdsValues(*first);
        if (value.kind() != JsonKind::Object)
            return false;
        // A path may have a position of its own.
        if (const std::optional<JsonValue> key = pointsKeyIn(value)) {
            if (const auto first = firstElement(key->value()); first && holdsValues(*first))
                return false;
        }
        return hasPositionVector(value) || findColumn(columnsIn(value), Role::X);
    }

    bool hasPositionVector(JsonValue point)
    {
        for (const JsonValue key : point) {
            if (point.kind() == JsonKind::Object && holdsValues(key.value())
                && vectorRole(key.string()) == Role::X)
                return true;
        }
        return false;
    }

    /// A point's numbers, as if they were a row of a table.
    std::vector<Column> columnsIn(JsonValue point)
    {
        constexpr std::size_t most = 200;
        std::vector<Column> columns;
        for (const JsonValue part : point) {
            if (columns.size() == most)
                break;
            if (point.kind() == JsonKind::Array)
                columns.emplace_back();
            else if (!holdsValues(part.value()))
                columns.push_back(column(part.string()));
        }
        if (!hasPositionVector(point))
            assignMapRoles(columns);
        return columns;
    }

    /// Works out from a list's first point what the numbers of all are.
    Result<> settleColumns(JsonValue first, PointList& list)
    {
        m_settled = columnsIn(first);
        if (!m_chosen.empty()) {
            if (const Result<> chosen = chooseColumns(m_settled, m_chosen); !chosen)
                return first.error(chosen.error().message);
        }
        std::vector<Message> notes;
        list.coordinates = settleUnits(m_settled, notes);
        for (std::size_t i = 0; i < notes.size() && lists.empty(); ++i)
            builder.warn(std::move(notes[i]));
        return {};
    }

    /// A point that is a list, by the columns that the user chose.
    Result<> readChosen(JsonValue numbers, ListedPoint& point, PointList& list)
    {
        auto meaning = m_settled.begin();
        for (auto part = numbers.begin(); part != numbers.end() && meaning != m_settled.end();
             ++part, ++meaning) {
            if (isPointNumber(meaning->role)) {
                CAMBER_TRY_SET(const double number, readNumber(*part, meaning->name));
                point[meaning->role] = number * meaning->factor;
            } else if (meaning->role == Role::Other && !meaning->name.empty()) {
                addChannel(meaning->name, *part, list);
            }
        }
        return {};
    }

    Result<> collectMembers(JsonValue object, PointList list)
    {
        CAMBER_TRY(requireObject(object, "path"));
        const std::optional<JsonValue> pointsKey = pointsKeyIn(object);
        const std::string pointsName = pointsKey ? pointsKey->string() : std::string();
        for (const JsonValue key : object) {
            const std::string name = key.string();
            const Column meaning = column(name);
            if (meaning.role == Role::PathName && key.value().kind() == JsonKind::String) {
                list.name = key.value().string();
                list.nested = meaning.key == "node";
            } else if (meaning.key == "closed"
                       || (meaning.key == "loop" && key.value().kind() == JsonKind::Bool)) {
                CAMBER_TRY_SET(list.closed, readBool(key.value(), name));
            } else if (pointsKey && name != pointsName) {
                skipped.add(name);
            }
        }
        if (pointsKey)
            return collect(pointsKey->value(), std::move(list));
        for (const JsonValue key : object) {
            if (!holdsValues(key.value()))
                continue;
            PointList member = list;
            if (member.name.empty())
                member.name = key.string();
            const std::size_t before = lists.size();
            CAMBER_TRY(collect(key.value(), std::move(member)));
            if (lists.size() == before)
                skipped.add(key.string());
        }
        return {};
    }

    Result<> readPoints(JsonValue array, PointList list)
    {
        CAMBER_TRY(settleColumns(*array.begin(), list));
        for (const JsonValue element : array) {
            if (++m_count > limits::points + limits::nodes || std::ssize(lists) >= limits::nodes)
                return element.error(tooManyPoints());
            ListedPoint point;
            if (element.kind() == JsonKind::Object)
                CAMBER_TRY(readMembers(element, point, list));
            else if (element.kind() == JsonKind::Array && !m_chosen.empty())
                CAMBER_TRY(readChosen(element, point, list));
            else
                CAMBER_TRY(readParts(element, "point", Role::X, point));
            if (list.points.empty())
                list.onGround = point.has(Role::Z) && !point.has(Role::Y);
            if (std::optional<Message> wrong = list.add(point))
                return element.error(std::move(*wrong));
        }
        list.place = [array] { return array.error({}).place; };
        lists.push_back(std::move(list));
        return {};
    }

    /// [1, 2, 3] or {"x": 1, "y": 2, "z": 3}, into the role `x` and those after it.
    Result<> readParts(JsonValue value, const std::string& name, Role x, ListedPoint& point)
    {
        const bool isList = value.kind() == JsonKind::Array;
        if (isList ? value.size() < 2 || value.size() > 3 : value.kind() != JsonKind::Object) {
            return value.error(
                {CAMBER_TR("Formats", "\"%1\" must be two or three numbers, not %2."), name,
                 value.excerpt()});
        }
        int next = 0;
        for (const JsonValue part : value) {
            const int axis = isList ? next++ : static_cast<int>(column(part.string()).role);
            if (axis > 2)
                continue;
            CAMBER_TRY_SET(const double number, readNumber(isList ? part : part.value(), name));
            point[static_cast<Role>(static_cast<int>(x) + axis)] = number;
        }
        return {};
    }

    Result<> readMembers(JsonValue object, ListedPoint& point, PointList& list)
    {
        for (const JsonValue key : object) {
            const std::string name = key.string();
            const JsonValue value = key.value();
            const auto settled = std::ranges::find(m_settled, name, &Column::name);
            const Column meaning = settled == m_settled.end() ? loneColumn(name) : *settled;
            const Role role = holdsValues(value) && !isPointNumber(meaning.role) ? vectorRole(name)
                                                                                 : meaning.role;
            if (isPointNumber(role) && point.has(role)) {
                return key.error({CAMBER_TR("Formats", "%1 repeats what the point has already."),
                                  key.excerpt()});
            }
            if (isPointNumber(meaning.role)) {
                CAMBER_TRY_SET(const double number, readNumber(value, name));
                point[role] = number * meaning.factor;
            } else if (isPointNumber(role)) {
                CAMBER_TRY(readParts(value, name, role, point));
            } else if (name == "channels" && value.kind() == JsonKind::Object) {
                for (const JsonValue channel : value)
                    addChannel(channel.string(), channel.value(), list);
            } else if (role == Role::Other) {
                addChannel(name, value, list);
            } else if (role == Role::Forward
                       && (object.find("offset") || object.find("distance"))) {
                list.sampled = true;
            } else if (role != Role::Distance) {
                skipped.add(name);
            }
        }
        return {};
    }

    void addChannel(const std::string& name, JsonValue value, PointList& list)
    {
        if (value.kind() == JsonKind::Number && std::abs(value.number()) <= limits::coordinate
            && (std::ssize(list.channels) < channelLimit - 3 || list.channels.contains(name)))
            list.channels[name].push_back({static_cast<int>(list.points.size()), value.number()});
        else
            skipped.add(name);
    }

    std::unordered_map<std::string, Column> m_columns;
    std::string m_chosen;
    std::vector<Column> m_settled; ///< Those of the list that is being read.
    int m_count = 0;
};

} // namespace

Result<LoadedScene> importPointJson(const ImportSource& source)
{
    CAMBER_TRY_SET(const auto document, decodeJson(source.bytes));
    PointJsonReader reader(source.options.columns);
    CAMBER_TRY(reader.collect(document->root(), {}));
    if (reader.lists.empty()) {
        return document->root().error(CAMBER_TR(
            "Formats", "No points were found. A list of points is like [[0, 0], [3, 4]] or "
                       "[{\"x\": 0, \"y\": 0}, {\"x\": 3, \"y\": 4}]."));
    }
    return sceneFromPointLists(std::move(reader.lists), reader.skipped, source,
                               std::move(reader.builder));
}

} // namespace camber
