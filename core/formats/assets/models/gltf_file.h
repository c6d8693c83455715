#pragma once

// A glTF or GLB file that another program wrote. GltfFile gives its JSON, its tree of nodes and the
// numbers in its buffers; gltf_mesh.cpp makes a Mesh of them, and cameras/gltf_cameras.cpp paths.
#include "core/base/json.h"
#include "core/base/space.h"

#include <QDir>
#include <QFile>

#include <map>

namespace camber {

class GltfFile;

/// A member of the file's JSON, which may be absent. Asking an absent one gives the fallback, and
/// asking one of the wrong kind also marks the file as damaged.
class GltfValue {
public:
    GltfValue(GltfFile& file, std::optional<JsonValue> json, std::string_view name)
        : m_file(&file), m_json(json), m_name(name)
    {
    }

    explicit operator bool() const { return m_json.has_value(); }
    /// `key` must outlive the result.
    [[nodiscard]] GltfValue operator[](std::string_view key) const;
    [[nodiscard]] GltfValue extension(std::string_view name) const
    {
        return (*this)["extensions"][name];
    }

    [[nodiscard]] double number(double fallback = 0) const;
    /// An index, a count or a size.
    [[nodiscard]] std::int64_t natural(std::int64_t fallback = 0) const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::vector<GltfValue> list() const;
    /// As many numbers as `fallback` has.
    [[nodiscard]] Eigen::VectorXd numbers(Eigen::VectorXd fallback) const;
    /// An index into a list of `count`, or nothing if it is absent or past the end.
    [[nodiscard]] std::optional<std::size_t> indexBelow(std::size_t count) const;
    /// Those of a list of indices that are below `count`.
    [[nodiscard]] std::vector<std::size_t> indicesBelow(std::size_t count) const;
    /// The element that this is the index of, in one of the file's top-level lists.
    [[nodiscard]] GltfValue in(std::string_view table) const;

    /// Marks the file as damaged here.
    void refuse() const;

private:
    [[nodiscard]] bool is(JsonValue::Kind kind) const;

    GltfFile* m_file;
    std::optional<JsonValue> m_json;
    std::string_view m_name;
};

/// Where a node is within its parent.
struct GltfPose {
    Vec3 translation = Vec3::Zero();
    Eigen::Vector4d rotation = Eigen::Vector4d::UnitW(); ///< A quaternion, of any length.
    Vec3 scale = Vec3::Ones();

    [[nodiscard]] Transform transform() const;
};

struct GltfNode {
    GltfPose pose;
    Transform toParent = Transform::Identity(); ///< Its pose, or the matrix given instead.
    std::vector<std::size_t> children;
    /// The first, in a file that gives it several. Going from parent to parent always ends.
    std::optional<std::size_t> parent;
    Transform toModel = Transform::Identity();
};

class GltfFile {
public:
    /// With NodesOnly, it does not matter how the meshes are compressed.
    enum class Use { Whole, NodesOnly };

    /// Reads the JSON and the nodes. Buffers are read when they are first needed, for which `file`
    /// must stay open.
    explicit GltfFile(QFile& file, Use use = Use::Whole);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;

    /// The first thing found wrong. After it, whatever is read is empty or a fallback.
    [[nodiscard]] const std::optional<Error>& error() const { return m_error; }
    void fail(Error error);
    /// Fails as a damaged file. `name` is that of the member that is wrong or missing.
    void refuse(std::string_view name, std::optional<JsonValue> place = {});

    [[nodiscard]] const QDir& folder() const { return m_folder; }
    /// One of the top-level lists, such as "nodes". `name` must outlive the file.
    const std::vector<GltfValue>& table(std::string_view name);
    [[nodiscard]] const std::vector<GltfNode>& nodes() const { return m_nodes; }
    /// The top nodes of the default scene.
    [[nodiscard]] const std::vector<std::size_t>& tops() const { return m_tops; }

    /// An accessor's elements as columns, with sparse values put in and normalised integers scaled.
    /// Empty unless it has `count` elements of `width` numbers.
    Eigen::MatrixXd read(const GltfValue& accessor, int width, std::int64_t count);
    /// The bytes of a buffer view.
    QByteArrayView bytesOf(const GltfValue& view);

private:
    void readJson();
    void readNodes();
    const QByteArray& bufferAt(const GltfValue& index);
    /// Fills `numbers` from where `holder`, an accessor or a sparse part, says.
    void unpack(const GltfValue& holder, const GltfValue& componentType, bool normalized,
                Eigen::MatrixXd& numbers);

    QFile& m_file;
    QDir m_folder;
    bool m_binary = false;
    qint64 m_jsonEnd = 0;
    std::unique_ptr<const JsonDocument> m_document;
    GltfValue m_root{*this, std::nullopt, {}};
    std::map<std::string_view, std::vector<GltfValue>> m_tables;
    std::map<std::int64_t, QByteArray> m_buffers;
    std::vector<GltfNode> m_nodes;
    std::vector<std::size_t> m_tops;
    std::int64_t m_numbersRead = 0;
    std::optional<Error> m_error;
};

/// The bytes in a "data:" URI, or nothing for any other.
[[nodiscard]] std::optional<QByteArray> bytesOfDataUri(const std::string& uri);

} // namespace camber
