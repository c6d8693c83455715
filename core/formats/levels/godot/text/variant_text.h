#pragma once

// Values as Godot's text files spell them. They are kept as text, and read only when needed.
#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace camber::godot {

[[nodiscard]] inline bool isOneOf(std::string_view name,
                                  std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

/// The first byte from `at` that is neither white space nor part of a comment.
[[nodiscard]] std::size_t skipBlank(std::string_view text, std::size_t at);

struct Scanned {
    enum class Fault { None, NoValue, OpenString, OpenBracket, WrongBracket, TooDeep };

    std::size_t at = 0; ///< Just past the value, or where the fault is.
    Fault fault = Fault::None;
};
/// Finds the end of the value that starts at `at`.
[[nodiscard]] Scanned scanValue(std::string_view text, std::size_t at);

// Each of these takes a whole scanned value, and gives nothing if it is of another kind.
[[nodiscard]] std::optional<std::string> toText(std::string_view value);
/// Nothing for inf and nan too.
[[nodiscard]] std::optional<double> toNumber(std::string_view value);
/// What is in the brackets of `Vector3(1, 2, 3)` or `[1, 2, 3]`.
[[nodiscard]] std::optional<std::vector<double>> toNumbers(std::string_view value);
/// A resource's id, which Godot 3 writes as a number.
[[nodiscard]] std::string toId(std::string_view value);
/// The id in `constructor("id")`.
[[nodiscard]] std::optional<std::string> idIn(std::string_view value, std::string_view constructor);
/// The argument of each `constructor(...)` anywhere in a value.
[[nodiscard]] std::vector<std::string> idsWithin(std::string_view value,
                                                 std::string_view constructor);

/// The value under a key of a dictionary, or empty.
[[nodiscard]] std::string_view memberOf(std::string_view dictionary, std::string_view key);
/// The values under two keys, found in one pass.
[[nodiscard]] std::pair<std::string_view, std::string_view>
membersOf(std::string_view dictionary, std::string_view first, std::string_view second);
/// The keys and values of a dictionary, and the elements of an array, as they are spelled.
[[nodiscard]] std::vector<std::pair<std::string_view, std::string_view>>
allMembersOf(std::string_view dictionary);
[[nodiscard]] std::vector<std::string_view> elementsOf(std::string_view array);
/// What a PackedByteArray holds, as base64 or as numbers. Empty for anything else.
[[nodiscard]] std::string toBytes(std::string_view value);
[[nodiscard]] int memberCount(std::string_view dictionary);
/// The dictionary, which may be empty text, with one key set.
[[nodiscard]] std::string withMember(std::string_view dictionary, std::string_view key,
                                     std::string_view value);

/// Whether Godot may have turned one into the other just by saving: it keeps as few as six digits.
[[nodiscard]] bool sameWhenSaved(double a, double b);
[[nodiscard]] bool sameWhenSaved(std::string_view a, std::string_view b);
/// Whether they differ only in how numbers and line breaks are spelled.
[[nodiscard]] bool sameValue(std::string_view a, std::string_view b);

[[nodiscard]] std::string quote(std::string_view text);
/// The shortest text that reads back as the same number.
[[nodiscard]] std::string numberText(double value);
/// As numberText(), but never spelled like an integer.
[[nodiscard]] std::string realText(double value);
[[nodiscard]] inline std::string boolText(bool value)
{
    return value ? "true" : "false";
}
/// Rounds to significant digits, to drop the noise that arithmetic leaves in the last ones.
[[nodiscard]] double tidy(double value, int digits = 13);

/// Which version of Godot a file is for, and how that spells values.
struct Dialect {
    bool godot3 = false;
    bool closesCurves = true; ///< Curve3D has `closed`, from Godot 4.4.

    [[nodiscard]] std::string name(std::string_view inGodot4, std::string_view inGodot3) const
    {
        return std::string(godot3 ? inGodot3 : inGodot4);
    }
    [[nodiscard]] std::string call(std::string_view constructor, std::string_view arguments) const;
    [[nodiscard]] std::string list(std::string_view constructor,
                                   const std::vector<double>& numbers) const;
};

/// A property of a Godot node or resource, as it is to be written.
struct Setting {
    std::string key;
    std::string value;
    std::string fallback;      ///< Godot's default, which it does not write.
    std::string_view property; ///< The Camber property that it stands for, if any.
    bool exact = true;         ///< Whether reading it gives that property back.
};
using Settings = std::vector<Setting>;

/// A resource that a node holds under `key`.
struct HeldResource {
    std::string key;
    std::string type;
    Settings settings;
};

} // namespace camber::godot
