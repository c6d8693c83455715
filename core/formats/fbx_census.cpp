#include "core/formats/census_parts.h"
#include "core/formats/model_census.h"
#include "core/load/input_limits.h"

#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <unordered_map>

namespace camber {
namespace {

constexpr std::string_view fbxCornerList = "PolygonVertexIndex";

Error fbxTooDeep(Place place = {})
{
    return {{CAMBER_TR("Load", "The file is nested deeper than the limit of %1."), limits::nesting},
            place};
}

/// Gathers which model is in which. Both forms of FBX are trees of records: a name, then values.
class FbxModels {
public:
    static constexpr std::size_t valuesNeeded = 4;

    /// Of a record just below the top.
    [[nodiscard]] static bool wants(std::string_view section, std::string_view name)
    {
        return (section == "Objects" && name == "Model")
               || (section == "Connections" && name == "C");
    }

    void take(std::string_view name, std::vector<std::string> values)
    {
        values.resize(valuesNeeded);
        if (name == "Model")
            m_indices.try_emplace(idOf(values[0]), m_indices.size());
        else if (values[0] != "PP" && (values[0] != "OP" || values[3].empty())) // Not a property.
            m_links.emplace_back(idOf(values[1]), idOf(values[2]));
    }

    /// Links to other objects are left out: those of a skin lead back to its bones.
    [[nodiscard]] Result<> check() const
    {
        std::vector<ModelNode> nodes(m_indices.size());
        std::vector<std::size_t> tops;
        for (const auto& [child, parent] : m_links) {
            const auto model = m_indices.find(child);
            if (model == m_indices.end())
                continue;
            if (parent == 0)
                tops.push_back(model->second);
            if (const auto above = m_indices.find(parent); above != m_indices.end())
                nodes[above->second].children.push_back(model->second);
        }
        return checkModelTree(nodes, tops);
    }

private:
    static std::uint64_t idOf(const std::string& text)
    {
        const bool negative = text.starts_with('-');
        std::uint64_t id = 0;
        std::from_chars(text.data() + (negative ? 1 : 0), text.data() + text.size(), id);
        return negative ? 0 - id : id;
    }

    std::unordered_map<std::uint64_t, std::size_t> m_indices;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> m_links;
};

class BinaryFbx {
public:
    static constexpr qint64 headBytes = 27;

    BinaryFbx(QFile& file, quint32 version) : m_file(file), m_fieldBytes(version >= 7500 ? 8 : 4) {}

    Result<> census()
    {
        if (Result<> walked = walk(headBytes, m_file.size(), {}, 0); !walked)
            return walked;
        return hasTooManyTriangles() ? tooManyTriangles() : m_models.check();
    }

private:
    struct Array {
        std::int64_t count;
        bool packed;
        qint64 start;
        qint64 size;
    };

    qint64 readField(int bytes)
    {
        std::array<char, 8> field{};
        m_file.read(field.data(), bytes);
        return qFromLittleEndian<qint64>(field.data());
    }

    Result<> walk(qint64 at, qint64 end, const std::string& parent, int depth)
    {
        while (at < end && m_file.seek(at)) {
            const qint64 next = readField(m_fieldBytes);
            m_file.skip(m_fieldBytes);
            const qint64 valueBytes = readField(m_fieldBytes);
            const std::string name = m_file.read(readField(1)).toStdString();
            if (next <= at || next > end || valueBytes < 0 || valueBytes > next - at)
                break;
            if (depth > limits::nesting)
                return fbxTooDeep();
            const qint64 children = m_file.pos() + valueBytes;
            if (depth == 1 && FbxModels::wants(parent, name))
                m_models.take(name, readValues(children));
            else if (!readArray(name, valueBytes))
                return damagedModel("FBX", name);
            if (Result<> walked = walk(children, next, name, depth + 1); !walked)
                return walked;
            at = next;
        }
        return {};
    }

    /// The leading ids and strings, as text.
    std::vector<std::string> readValues(qint64 end)
    {
        std::vector<std::string> values;
        while (values.size() < FbxModels::valuesNeeded && m_file.pos() < end) {
            const qint64 type = readField(1);
            if (type == 'L')
                values.push_back(std::to_string(readField(8)));
            else if (type == 'S')
                values.push_back(m_file.read(std::min(readField(4), qint64(4096))).toStdString());
            else
                break;
        }
        return values;
    }

    /// False if it claims more numbers than its bytes can hold, since Assimp would make room first.
    bool readArray(const std::string& name, qint64 valueBytes)
    {
        constexpr qint64 bestPacking = 1032; // Of deflate.
        const auto type = static_cast<char>(readField(1));
        if (valueBytes == 0 || std::string_view("fdli").find(type) == std::string_view::npos)
            return true;
        const qint64 count = readField(4);
        const bool packed = readField(4) != 0;
        const qint64 size = std::min(readField(4), valueBytes);
        if (name == fbxCornerList && type == 'i')
            m_corners.push_back({count, packed, m_file.pos(), size});
        return 4 * count <= size * (packed ? bestPacking : 1);
    }

    bool hasTooManyTriangles()
    {
        std::int64_t corners = 0;
        for (const Array& array : m_corners)
            corners += array.count;
        // Only in between does the answer depend on how many corners the polygons have.
        if (corners <= triangleLimit || corners > 3 * triangleLimit)
            return corners > triangleLimit;
        PolygonCounter counter;
        for (const Array& array : m_corners)
            countPolygons(array, counter);
        return counter.over();
    }

    /// A polygon's last index is negative, which shows in its fourth byte.
    void countPolygons(const Array& array, PolygonCounter& counter)
    {
        qint64 done = 0;
        const auto take = [&](const char* bytes, qint64 size) {
            for (qint64 i = 3 - done % 4; i < size; i += 4)
                counter.addCorner((bytes[i] & 0x80) != 0);
            done += size;
        };
        z_stream stream{};
        int status = inflateInit(&stream);
        const auto wantsMore = [&] { return status == Z_OK && done < 4 * array.count; };
        m_file.seek(array.start);
        for (qint64 left = array.size; left > 0 && wantsMore(); left -= censusBlockBytes) {
            QByteArray block = m_file.read(std::min(left, censusBlockBytes));
            stream.next_in = reinterpret_cast<Bytef*>(block.data());
            stream.avail_in = array.packed ? static_cast<uInt>(block.size()) : 0;
            if (!array.packed)
                take(block.constData(), block.size());
            while (stream.avail_in > 0 && wantsMore()) {
                stream.next_out = reinterpret_cast<Bytef*>(m_unpacked.data());
                stream.avail_out = static_cast<uInt>(m_unpacked.size());
                status = inflate(&stream, Z_NO_FLUSH);
                take(m_unpacked.data(), std::ssize(m_unpacked) - stream.avail_out);
            }
        }
        inflateEnd(&stream);
        counter.corners = 0;
    }

    QFile& m_file;
    int m_fieldBytes;
    FbxModels m_models;
    std::vector<Array> m_corners;
    std::string m_unpacked = std::string(censusBlockBytes, '\0');
};

/// Records such as `PolygonVertexIndex: *6 { a: 0,1,-3,... }`, with comments from a semicolon.
class TextFbx {
public:
    explicit TextFbx(QFile& file) : m_file(file), m_fileBytes(file.size()) {}

    Result<> census()
    {
        const bool whole = scanBytes(m_file, [this](char c) {
            take(c);
            return !m_error;
        });
        return whole ? m_models.check() : Result<>(std::move(*m_error));
    }

private:
    void take(char c)
    {
        if (c == '\n' && m_line < std::numeric_limits<int>::max())
            ++m_line;
        if (m_inComment) {
            m_inComment = c != '\n' && c != '\r' && c != '\f';
        } else if (c == '"') {
            m_inQuotes = !m_inQuotes;
        } else if (m_inQuotes || (c > ' ' && c != ',' && !isPunctuation(c))) {
            if (std::exchange(m_wordEnded, false))
                endWord();
            m_wordQuoted = m_inQuotes;
            if (m_wordSize < m_word.size())
                m_word[m_wordSize++] = c;
        } else if (isPunctuation(c)) {
            punctuate(c);
        } else {
            m_wordEnded = true; // It may yet be a name, if a colon comes next.
        }
    }

    static bool isPunctuation(char c) { return c == ':' || c == ';' || c == '{' || c == '}'; }

    void punctuate(char c)
    {
        if (c == ':') {
            endRecord();
            m_name.assign(m_word.data(), std::exchange(m_wordSize, 0));
            m_wanted = m_parents.size() == 1 && FbxModels::wants(m_parents.back(), m_name);
            m_inCorners = !m_parents.empty() && m_parents.back() == fbxCornerList;
            return;
        }
        endWord();
        m_inComment = c == ';';
        if (m_inComment)
            return;
        endRecord();
        if (c == '{')
            m_parents.push_back(m_name);
        else if (!m_parents.empty())
            m_parents.pop_back();
        if (std::ssize(m_parents) > limits::nesting)
            m_error = fbxTooDeep({m_line});
    }

    void endWord()
    {
        const std::string_view word(m_word.data(), std::exchange(m_wordSize, 0));
        if (word.empty())
            return;
        if (m_inCorners) {
            m_counter.addCorner(word[0] == '-');
            if (m_counter.over())
                m_error = tooManyTriangles({m_line});
        } else if (m_wanted && m_values.size() < FbxModels::valuesNeeded) {
            m_values.emplace_back(word);
        } else if (word[0] == '*' && !m_wordQuoted) {
            // Assimp makes room for as many numbers as an array claims.
            qint64 count = 0;
            std::from_chars(word.data() + 1, word.data() + word.size(), count);
            if (count > m_fileBytes)
                m_error = damagedModel("FBX", m_name, {m_line});
        }
    }

    void endRecord()
    {
        if (std::exchange(m_wanted, false))
            m_models.take(m_name, std::exchange(m_values, {}));
        m_inCorners = false;
    }

    QFile& m_file;
    qint64 m_fileBytes;
    FbxModels m_models;
    PolygonCounter m_counter;
    std::optional<Error> m_error;
    int m_line = 1;

    std::array<char, 64> m_word{}; ///< Only the start of a longer one.
    std::size_t m_wordSize = 0;
    bool m_wordEnded = false;
    bool m_wordQuoted = false;
    bool m_inComment = false;
    bool m_inQuotes = false;

    std::vector<std::string> m_parents;
    std::string m_name;
    std::vector<std::string> m_values;
    bool m_wanted = false;
    bool m_inCorners = false;
};

} // namespace

Result<> censusOfFbx(QFile& file)
{
    const QByteArray head = file.peek(BinaryFbx::headBytes);
    if (head.size() == BinaryFbx::headBytes && head.startsWith("Kaydara FBX Binary"))
        return BinaryFbx(file, qFromLittleEndian<quint32>(head.constData() + 23)).census();
    return TextFbx(file).census();
}

} // namespace camber
