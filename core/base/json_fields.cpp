#include "core/base/json_fields.h"
#include "core/base/ascii.h"

#include <algorithm>
#include <unordered_set>
#include <vector>

namespace camber {

Result<bool> readBool(JsonValue value, std::string_view name)
{
    if (value.kind() == JsonValue::Kind::Bool)
        return value.boolean();
    return value.error(
        {CAMBER_TR("Load", "\"%1\" must be true or false, not %2."), name, value.excerpt()});
}

Result<double> readNumber(JsonValue value, std::string_view name, Range range)
{
    if (value.kind() != JsonValue::Kind::Number) {
        return value.error(
            {CAMBER_TR("Load", "\"%1\" must be a number, not %2."), name, value.excerpt()});
    }
    const double number = value.number();
    if (range.contains(number))
        return number;
    return value.error({CAMBER_TR("Load", "\"%1\" must be between %2 and %3, not %4."), name,
                        range.min, range.max, value.excerpt()});
}

Result<std::string> readString(JsonValue value, std::string_view name)
{
    if (value.kind() == JsonValue::Kind::String)
        return value.string();
    return value.error(
        {CAMBER_TR("Load", "\"%1\" must be text in quotes, not %2."), name, value.excerpt()});
}

Result<Vec3> readVector(JsonValue value, std::string_view name, int dimension, Range range)
{
    if (value.kind() != JsonValue::Kind::Array || value.size() != dimension) {
        return value.error({CAMBER_TR("Load", "\"%1\" must be a list of %2 numbers, not %3."), name,
                            dimension, value.excerpt()});
    }
    Vec3 vector = Vec3::Zero();
    int axis = 0;
    for (const JsonValue element : value) {
        CAMBER_TRY_SET(const double number, readNumber(element, name, range));
        vector[axis++] = number;
    }
    return vector;
}

Result<int> readChoice(JsonValue value, std::string_view name,
                       std::span<const std::string_view> choices)
{
    if (value.kind() == JsonValue::Kind::String) {
        const std::string given = value.string();
        for (int i = 0; i < std::ssize(choices); ++i) {
            if (equalButForCase(given, choices[i]))
                return i;
        }
    }
    std::string list;
    for (const std::string_view choice : choices)
        list += (list.empty() ? "" : ", ") + quoteJson(choice);
    return value.error(
        {CAMBER_TR("Load", "\"%1\" must be one of %2, not %3."), name, list, value.excerpt()});
}

Result<> requireObject(JsonValue value, std::string_view name)
{
    if (value.kind() != JsonValue::Kind::Object) {
        return value.error(
            {CAMBER_TR("Load", "\"%1\" must be an object in { }, not %2."), name, value.excerpt()});
    }
    // Hashes take a tenth of the memory of a set of names, and nearly always settle it.
    std::vector<std::size_t> hashes;
    hashes.reserve(16);
    for (const JsonValue key : value)
        hashes.push_back(std::hash<std::string>()(key.string()));
    std::ranges::sort(hashes);
    if (std::ranges::adjacent_find(hashes) == hashes.end())
        return {};
    std::unordered_set<std::string> seen;
    for (const JsonValue key : value) {
        std::string text = key.string();
        if (std::ranges::equal_range(hashes, std::hash<std::string>()(text)).size() > 1
            && !seen.insert(std::move(text)).second)
            return key.error({CAMBER_TR("Load", "%1 is given twice."), key.excerpt()});
    }
    return {};
}

Result<> requireList(JsonValue value, std::string_view name)
{
    if (value.kind() == JsonValue::Kind::Array)
        return {};
    return value.error(
        {CAMBER_TR("Load", "\"%1\" must be a list in [ ], not %2."), name, value.excerpt()});
}

} // namespace camber
