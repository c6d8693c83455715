#include "core/formats/levels/godot/text/binary_values.h"
#include "core/base/input_limits.h"
#include "core/formats/levels/godot/text/variant_text.h"
#include <QByteArray>
#include <array>
#include <charconv>

namespace camber::godot {
namespace {

/// The codes of the types of value that are not just numbers.
enum BinaryType : std::uint32_t {
    NilType = 1,
    BoolType = 2,
    StringType = 5,
    NodePathType = 22,
    RidType = 23,
    ObjectType = 24,
    DictionaryType = 26,
    ArrayType = 30,
    BytesType = 31,
    StringsType = 34,
    CallableType = 42,
    SignalType = 43,
    StringNameType = 44,
};

/// A Real is as wide as the build of Godot that wrote the file had it.
enum class Element { Int32, Int64, Float, Double, Real };

struct NumericType {
    std::uint32_t code;
    const char* constructor;
    Element element;
    std::size_t width;
    bool packed = false; ///< A count comes first.
};

// clang-format off
constexpr std::array<NumericType, 28> numericTypes{{
    {3, "", Element::Int32, 1}, {40, "", Element::Int64, 1},
    {4, "", Element::Real, 1}, {41, "", Element::Double, 1},
    {10, "Vector2", Element::Real, 2}, {45, "Vector2i", Element::Int32, 2},
    {11, "Rect2", Element::Real, 4}, {46, "Rect2i", Element::Int32, 4},
    {12, "Vector3", Element::Real, 3}, {47, "Vector3i", Element::Int32, 3},
    {50, "Vector4", Element::Real, 4}, {51, "Vector4i", Element::Int32, 4},
    {13, "Plane", Element::Real, 4}, {14, "Quaternion", Element::Real, 4},
    {15, "AABB", Element::Real, 6}, {16, "Basis", Element::Real, 9},
    {17, "Transform3D", Element::Real, 12}, {18, "Transform2D", Element::Real, 6},
    {52, "Projection", Element::Real, 16}, {20, "Color", Element::Float, 4},
    {32, "PackedInt32Array", Element::Int32, 1, true},
    {48, "PackedInt64Array", Element::Int64, 1, true},
    {33, "PackedFloat32Array", Element::Float, 1, true},
    {49, "PackedFloat64Array", Element::Double, 1, true},
    {36, "PackedColorArray", Element::Float, 4, true},
    {37, "PackedVector2Array", Element::Real, 2, true},
    {35, "PackedVector3Array", Element::Real, 3, true},
    {53, "PackedVector4Array", Element::Real, 4, true}}};
// clang-format on

constexpr std::uint32_t topBit = 0x8000'0000;

} // namespace

std::string_view BinaryValues::take(std::size_t size)
{
    m_taken += size;
    if (size > m_bytes.size() - m_at || m_taken > m_bytes.size())
        fail();
    return m_fault ? std::string_view() : m_bytes.substr(std::exchange(m_at, m_at + size), size);
}

void BinaryValues::seek(std::uint64_t offset)
{
    if (offset > m_bytes.size())
        fail();
    else
        m_at = offset;
}

std::uint32_t BinaryValues::count(std::size_t leastBytes)
{
    // The top bit of a collection's count is a flag.
    const std::uint32_t stated = word() & ~topBit;
    if (stated * leastBytes > m_bytes.size() - m_at)
        fail();
    return m_fault ? 0 : stated;
}

std::string BinaryValues::string()
{
    const std::string_view text = take(count(1));
    return std::string(text.substr(0, text.find('\0')));
}

std::string BinaryValues::name()
{
    const std::uint32_t index = word();
    if (index & topBit) {
        const std::string_view text = take(index & ~topBit);
        return std::string(text.substr(0, text.find('\0')));
    }
    if (index >= names.size())
        fail();
    return m_fault ? "" : names[index];
}

template <class Number>
void BinaryValues::appendNumbers(std::string& text, std::size_t count)
{
    std::array<char, 32> digits{};
    for (std::size_t i = 0; i < count && std::ssize(text) <= limits::textBytes; ++i) {
        text.append(i > 0 ? "," : "");
        text.append(
            digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number<Number>()).ptr);
    }
}

void BinaryValues::appendNodePath(std::string& text)
{
    const int steps = number<std::uint16_t>();
    const int properties = number<std::uint16_t>();
    std::string path = properties & 0x8000 ? "/" : "";
    for (int i = 0;
         i < steps + (properties & 0x7FFF) && !m_fault && std::ssize(path) <= limits::textBytes;
         ++i)
        path.append(i >= steps ? ":" : i > 0 ? "/" : "").append(name());
    text += "NodePath(" + quote(path) + ')';
}

void BinaryValues::appendReference(std::string& text)
{
    enum Kind : std::uint32_t { Empty, ByPath, Internal, External };
    const std::uint32_t kind = word();
    if (kind == ByPath) {
        string(); // Its type.
        unlisted.push_back(string());
        text += "ExtResource(\"path" + std::to_string(unlisted.size() - 1) + "\")";
    } else if (kind == Internal || kind == External) {
        text += (kind == Internal ? "SubResource(\"" : "ExtResource(\"") + std::to_string(word())
                + "\")";
    } else if (kind == Empty) {
        text += "null";
    } else {
        fail();
    }
}

void BinaryValues::appendCollection(std::string& text, bool dictionary, int depth)
{
    text += dictionary ? '{' : '[';
    for (std::uint32_t i = 0, size = count(4); i < size && !m_fault; ++i) {
        appendValue(text.append(i > 0 ? ", " : ""), depth + 1);
        if (dictionary)
            appendValue(text.append(": "), depth + 1);
    }
    text += dictionary ? '}' : ']';
}

void BinaryValues::appendValue(std::string& text, int depth)
{
    const std::uint32_t code = word();
    if (depth > limits::nesting / 2 || std::ssize(text) > limits::textBytes)
        return fail();
    const auto* numeric = std::ranges::find(numericTypes, code, &NumericType::code);
    if (numeric != numericTypes.end()) {
        const NumericType& type = *numeric;
        const std::size_t size = type.width * (type.packed ? count(4 * type.width) : 1);
        const bool wide =
            type.element == Element::Double || (type.element == Element::Real && doubles);
        text.append(type.constructor).append(*type.constructor ? "(" : "");
        type.element == Element::Int32   ? appendNumbers<std::int32_t>(text, size)
        : type.element == Element::Int64 ? appendNumbers<std::int64_t>(text, size)
        : wide                           ? appendNumbers<double>(text, size)
                                         : appendNumbers<float>(text, size);
        text.append(*type.constructor ? ")" : "");
        return;
    }
    switch (code) {
    case RidType:
        word();
        [[fallthrough]];
    case NilType:
    case CallableType:
    case SignalType:
        text += "null";
        return;
    case BoolType:
        text += boolText(word() != 0);
        return;
    case StringType:
    case StringNameType:
        text += quote(string());
        return;
    case NodePathType:
        return appendNodePath(text);
    case ObjectType:
        return appendReference(text);
    case DictionaryType:
    case ArrayType:
        return appendCollection(text, code == DictionaryType, depth);
    case BytesType: {
        const std::string_view bytes = take(count(1));
        take(-bytes.size() % 4);
        text += "PackedByteArray(\""
                + QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size()))
                      .toBase64()
                      .toStdString()
                + "\")";
        return;
    }
    case StringsType:
        text += "PackedStringArray(";
        for (std::uint32_t i = 0, size = count(4); i < size; ++i)
            text.append(i > 0 ? ", " : "").append(quote(string()));
        text += ')';
        return;
    default:
        fail();
    }
}

} // namespace camber::godot
