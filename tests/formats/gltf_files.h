#pragma once

#include <QByteArrayList>

#include <initializer_list>

namespace camber::test {

/// Writes a glTF file from its specification. Accessors and views are numbered as they are added.
class GltfText {
public:
    /// `more` is further members, each after a comma.
    template <class Component = float>
    GltfText& accessor(const QByteArray& type, std::initializer_list<double> numbers,
                       const QByteArray& more = {})
    {
        QByteArray bytes;
        for (const double number : numbers) {
            const auto value = static_cast<Component>(number);
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
        const int width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
        const int code = std::is_same_v<Component, float>
                             ? 5126
                             : 5118 + 2 * int(sizeof(Component)) + std::is_unsigned_v<Component>;
        return bareAccessor(R"("type": ")" + type + R"(", "componentType": )"
                            + QByteArray::number(code) + R"(, "count": )"
                            + QByteArray::number(int(numbers.size()) / width)
                            + R"(, "bufferView": )" + QByteArray::number(m_views.size()) + more)
            .view(bytes);
    }

    GltfText& bareAccessor(const QByteArray& members)
    {
        m_accessors << '{' + members + '}';
        return *this;
    }

    GltfText& view(const QByteArray& bytes, const QByteArray& more = {})
    {
        m_views << R"({"buffer": 0, "byteOffset": )" + QByteArray::number(m_data.size())
                       + R"(, "byteLength": )" + QByteArray::number(bytes.size()) + more + '}';
        m_data += bytes.leftJustified((bytes.size() + 3) / 4 * 4, '\0');
        return *this;
    }

    [[nodiscard]] const QByteArray& data() const { return m_data; }

    /// The buffer is embedded unless it has a `uri`.
    [[nodiscard]] QByteArray with(const QByteArray& members, const QByteArray& uri = {}) const
    {
        return R"({"asset": {"version": "2.0"}, "accessors": [)" + m_accessors.join(",\n")
               + R"(], "bufferViews": [)" + m_views.join(",\n")
               + R"(], "buffers": [{"byteLength": )" + QByteArray::number(m_data.size())
               + R"(, "uri": ")"
               + (uri.isEmpty() ? "data:application/gltf-buffer;base64," + m_data.toBase64() : uri)
               + "\"}],\n" + members + '}';
    }

private:
    QByteArray m_data;
    QByteArrayList m_accessors;
    QByteArrayList m_views;
};

} // namespace camber::test
