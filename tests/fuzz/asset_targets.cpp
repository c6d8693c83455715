// The readers of heightmaps, pictures and models, with the libraries behind them.
#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/heightmaps/heightmap_reader.h"
#include "core/formats/assets/models/model_readers.h"
#include "core/formats/assets/picture_reader.h"
#include "core/formats/cameras/gltf_cameras.h"
#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/scene_files.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"

#include <algorithm>

namespace camber::fuzz {
namespace {

void checkHeightmap(const QString& file, const HeightmapLayout& layout)
{
    const auto read = readHeightmap(file, layout);
    if (!read)
        return;
    const HeightField& field = **read;
    require(field.columns() >= 2 && field.rows() >= 2, "a heightmap has cells");
    require(std::isfinite(field.storedMin()) && std::isfinite(field.storedMax()),
            "heights are finite");
    Node node = nodeForFile(NodeType::Terrain3D, file);
    fitToAsset(node, {.heights = *read});
    Scene scene;
    scene.add(NodeId::Root, std::move(node));
    checkScene(scene);
}

} // namespace

void fuzzImages(std::string_view bytes)
{
    Bundle bundle({});
    // A signature overrules this name.
    const QString file = bundle.write("image.png", bytes);
    checkHeightmap(file, guessHeightmap(file).layout);
    checkHeightmap(file, {.encoding = HeightEncoding::TerrainRgb});
    if (const auto picture = readPicture(file)) {
        require(std::ssize((*picture)->pixels())
                    == std::int64_t{(*picture)->width()} * (*picture)->height(),
                "a picture has all its pixels");
    }
    const QString raw = bundle.write(bytes.size() % 4 == 0 ? "image.r32" : "image.r16", bytes);
    checkHeightmap(raw, guessHeightmap(raw).layout);
    checkHeightmap(raw, {.rawColumns = 3});
}

void fuzzMesh(std::string_view bytes)
{
    Bundle bundle(bytes);
    const QString file =
        bundle.write(bytes.starts_with("glTF") ? "model.glb" : "model.gltf", bundle.main());
    if (const auto loaded = importGltfModel(file, nodeForFile(NodeType::Backdrop3D, file)))
        checkScene(loaded->scene);
    // In this process, where the fuzzer sees what it covers. OBJ and FBX are Assimp's to read.
    Result<MeshData> read = readAsset(file, [](QFile& opened) {
        GltfFile gltf(opened);
        return readGltfMesh(gltf);
    });
    if (!read)
        return;
    const Mesh mesh(std::move(read->vertices), std::move(read->triangles), std::move(read->parts));
    require(mesh.bounds().sizes().allFinite(), "a model's bounds are finite");
    for (const Mesh::Triangle& triangle : mesh.triangles())
        require(std::ranges::max(triangle) < mesh.vertices().size(), "corners are vertices");
    for (const Mesh::Part& part : mesh.parts()) {
        require(part.firstTriangle + part.triangleCount <= mesh.triangleCount(),
                "parts are made of the model's triangles");
    }
}

} // namespace camber::fuzz
