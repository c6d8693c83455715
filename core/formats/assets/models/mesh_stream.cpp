#include "core/formats/assets/models/mesh_stream.h"

#include <mutex>
#include <set>

namespace camber {
namespace {

struct StreamHead {
    TextPlace place;
    std::size_t strings = 0; ///< Of an error: its context, its text and its arguments.
    std::size_t textures = 0;
};

/// A Text only points to its strings. There are as many of these as there are kinds of error.
const char* keptForGood(std::string text)
{
    static std::mutex mutex;
    static std::set<std::string> kept;
    const std::scoped_lock lock(mutex);
    return kept.insert(std::move(text)).first->c_str();
}

} // namespace

void sendMesh(const Result<MeshData>& mesh, QIODevice& output)
{
    const auto put = [&](const auto& value) {
        output.write(reinterpret_cast<const char*>(&value), sizeof value);
    };
    const auto putAll = [&](const auto& list) {
        put(list.size());
        output.write(reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes());
    };
    if (!mesh) {
        const auto& [text, arguments] = mesh.error().message;
        put(StreamHead{mesh.error().place, arguments.size() + 2});
        putAll(std::string_view(text.context));
        putAll(std::string_view(text.source));
        std::ranges::for_each(arguments, putAll);
        return;
    }
    std::vector<const Picture*> textures{nullptr};
    for (const Mesh::Part& part : mesh->parts) {
        if (std::ranges::count(textures, part.texture.get()) == 0)
            textures.push_back(part.texture.get());
    }
    put(StreamHead{.textures = textures.size() - 1});
    for (const Picture* texture : std::span(textures).subspan(1)) {
        put(texture->width());
        putAll(texture->pixels());
    }
    putAll(mesh->vertices);
    putAll(mesh->triangles);
    putAll(mesh->spans);
    put(mesh->parts.size());
    for (const auto& [first, count, color, texture, cutout, shading] : mesh->parts) {
        const std::ptrdiff_t index = std::ranges::find(textures, texture.get()) - textures.begin();
        std::apply([&](auto... values) { (put(values), ...); },
                   std::tuple(first, count, color, index, cutout));
    }
}

std::optional<Result<MeshData>> receiveMesh(const std::function<bool(char*, qint64)>& read)
{
    bool whole = true;
    const auto get = [&]<class T>(T value) {
        whole = whole && read(reinterpret_cast<char*>(&value), sizeof value);
        return whole ? value : T();
    };
    const auto getAll = [&]<class List>(List list) {
        list.resize(get(std::size_t()));
        whole = whole && read(reinterpret_cast<char*>(list.data()), std::span(list).size_bytes());
        return list;
    };
    const StreamHead head = get(StreamHead());
    if (head.strings > 0) {
        Error error{Text{keptForGood(getAll(std::string())), keptForGood(getAll(std::string()))},
                    head.place};
        while (whole && error.message.arguments.size() + 2 < head.strings)
            error.message.arguments.push_back(getAll(std::string()));
        return whole ? std::optional<Result<MeshData>>(error) : std::nullopt;
    }
    std::vector<std::shared_ptr<const Picture>> textures{nullptr};
    while (textures.size() <= head.textures) {
        const int width = get(0);
        std::vector<Rgba> pixels = getAll(std::vector<Rgba>());
        if (!whole)
            return std::nullopt;
        const auto height = static_cast<int>(std::ssize(pixels) / width);
        textures.push_back(std::make_shared<const Picture>(width, height, std::move(pixels)));
    }
    MeshData mesh{getAll(std::vector<Mesh::Vertex>()), getAll(std::vector<Mesh::Triangle>())};
    mesh.spans = getAll(std::vector<MeshData::Span>());
    for (std::size_t left = get(std::size_t()); whole && left > 0; --left)
        mesh.parts.push_back(
            {get(0U), get(0U), get(Rgba()), textures[get(std::ptrdiff_t())], get(false)});
    return whole ? std::optional<Result<MeshData>>(std::move(mesh)) : std::nullopt;
}

} // namespace camber
