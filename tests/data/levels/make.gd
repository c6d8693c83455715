# The levels that measure.gd saves and measures, by name. Those of CSG have "csg" in theirs.
extends RefCounted

var made := {}
var picture := ImageTexture.create_from_image(Image.load_from_file("res://keep.png"))


func level(name: String, node: Node, children := []) -> void:
	var top: Node = Node3D.new() if node is Node3D else Node2D.new()
	if node is Node3D:
		node.transform = Transform3D(Basis.from_scale(Vector3(1, 2, 1.5)), Vector3(3, -2, 5))
	else:
		node.position = Vector2(30, -20)
		node.rotation = 0.3
	top.add_child(node)
	node.owner = top
	for child in children:
		node.add_child(child, true)
		child.owner = top
	made[name] = top


func with(object: Object, values: Dictionary) -> Object:
	for key in values:
		object.set(key, values[key])
	return object


func tile_set(shape: int, layout: int, axis: int) -> TileSet:
	var source := TileSetAtlasSource.new()
	with(source, {"texture": picture, "margins": Vector2i(2, 1), "separation": Vector2i(1, 1)})
	source.texture_region_size = Vector2i(12, 10)
	source.create_tile(Vector2i(0, 0))
	source.create_tile(Vector2i(1, 0), Vector2i(2, 2))
	source.get_tile_data(Vector2i(1, 0), 0).texture_origin = Vector2i(3, 7)
	var tiles := TileSet.new()
	with(tiles, {"tile_shape": shape, "tile_layout": layout, "tile_offset_axis": axis})
	tiles.tile_size = Vector2i(24, 16)
	tiles.add_source(source, 0)
	return tiles


func add_flat_levels() -> void:
	var cells := [Vector2i(-3, 5), Vector2i(4, -7), Vector2i(9, 2), Vector2i(-6, -1)]
	for shape in 4:
		for layout in 6 if shape > 0 else 1:
			for axis in 2:
				var layer: TileMapLayer = with(TileMapLayer.new(), {"tile_set": tile_set(shape, layout, axis)})
				for i in cells.size():
					layer.set_cell(cells[i], 0, Vector2i(i % 2, 0))
				level("tiles-%d-%d-%d" % [shape, layout, axis], layer)
	var map: TileMap = with(TileMap.new(), {"tile_set": tile_set(0, 0, 0)})
	map.add_layer(1)
	for i in cells.size():
		map.set_cell(i % 2, cells[i], 0, Vector2i(i % 2, 0))
	level("tile-map", map)
	var atlas := with(AtlasTexture.new(), {"atlas": picture, "region": Rect2(4, 2, 30, 20)})
	var sprites := [
		{"texture": picture, "hframes": 4, "vframes": 2, "frame": 5, "offset": Vector2(5, 9)},
		{"texture": picture, "region_enabled": true, "region_rect": Rect2(3, 3, 20, 9), "flip_h": true},
		{"texture": atlas, "centered": false}
	]
	for i in sprites.size():
		level("sprite-%d" % i, with(Sprite2D.new(), sprites[i]))
	level("rectangle", with(ColorRect.new(), {"size": Vector2(70, 40)}))


func add_solid_levels() -> void:
	var meshes := [
		with(BoxMesh.new(), {"size": Vector3(1, 2, 3), "subdivide_width": 2}),
		with(PlaneMesh.new(), {"size": Vector2(4, 3), "center_offset": Vector3(1, 2, 3)}),
		QuadMesh.new(),
		with(PrismMesh.new(), {"left_to_right": 0.2}),
		with(CylinderMesh.new(), {"top_radius": 0.2, "radial_segments": 7}),
		with(SphereMesh.new(), {"radial_segments": 8, "rings": 5}),
		with(CapsuleMesh.new(), {"radial_segments": 8, "rings": 3}),
		with(TorusMesh.new(), {"rings": 8, "ring_segments": 8})
	]
	for flags in [0, Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES]:
		var mesh := ArrayMesh.new()
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, meshes[7].get_mesh_arrays(), [], {}, flags)
		meshes.append(mesh)
	for i in meshes.size():
		level("mesh-%d" % i, with(MeshInstance3D.new(), {"mesh": meshes[i]}))
	var many := with(MultiMesh.new(), {"transform_format": 1, "mesh": meshes[0], "instance_count": 2})
	many.buffer = [1, 0, 0, 5, 0, 1, 0, 6, 0, 0, 1, 7, 0, 0, 1, -4, 0, 2, 0, 0, -1, 0, 0, 0]
	level("many", with(MultiMeshInstance3D.new(), {"multimesh": many}))
	var items := MeshLibrary.new()
	items.create_item(3)
	items.set_item_mesh(3, meshes[0])
	items.set_item_mesh_transform(3, Transform3D(Basis(), Vector3(0.1, 0.4, 0.9)))
	for turn in 24:
		var grid: GridMap = with(GridMap.new(), {"mesh_library": items, "cell_center_y": turn % 2 == 0})
		grid.set_cell_item(Vector3i(-2, 1, 3), 3, turn)
		level("grid-%d" % turn, grid)
	for operation in 3:
		var other := with(CSGBox3D.new(), {"operation": operation, "size": Vector3(3, 3, 3)})
		other.position = Vector3(1.7, 0, 0.2)
		level("csg-%d" % operation, with(CSGCylinder3D.new(), {"radius": 1.0, "sides": 12}), [other])
	level("csg-torus", CSGTorus3D.new())
	level("csg-depth", with(CSGPolygon3D.new(), {"depth": 3.0}))
	level("csg-spin", with(CSGPolygon3D.new(), {"mode": 1, "spin_degrees": 120.0}))


func levels() -> Dictionary:
	picture.take_over_path("res://keep.png")
	add_flat_levels()
	add_solid_levels()
	return made
