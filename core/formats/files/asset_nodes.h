#pragma once

// The nodes that show a heightmap, a model or a picture. All of it is thread-safe.
#include "core/formats/assets/heightmaps/heightmap_reader.h"
#include "core/formats/common/exchange.h"

#include <QStringList>

#include <stop_token>

namespace camber {

[[nodiscard]] Asset loadAsset(const AssetKey& key, const std::stop_token& stop = {});

/// The type of node that shows a file, going by its suffix; nothing for a file of paths, which glTF
/// that Camber wrote is too, or for an unknown file.
/// A PNG or TIFF is a heightmap in a 3D view and a picture in a 2D one.
[[nodiscard]] std::optional<NodeType> nodeTypeForFile(const QString& file, int dimension);
/// The suffixes of the files that a type of node shows, in lower case and without the dot.
[[nodiscard]] QStringList suffixesFor(NodeType type);

/// A node that shows a file. Give it to guessLayout(), and to fitToAsset() once that is loaded.
[[nodiscard]] Node nodeForFile(NodeType type, const QString& file);
/// Of a terrain, a backdrop or an image. An empty name clears it.
void setFileOf(Node& node, const QString& file);
/// Sets how a new terrain's heightmap is read, by the options and by what the file suggests.
/// Any other node stays as it is.
Result<HeightmapGuess> guessLayout(Node& node, const ImportOptions& options);
/// Gives a terrain the size and heights that its heightmap states, or else ones that suit it. Puts
/// a picture's top left at the origin, so that what is traced over it is in its own pixels.
/// Returns what was assumed.
std::vector<Message> fitToAsset(Node& node, const Asset& asset);

} // namespace camber
