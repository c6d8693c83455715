#pragma once

// The GDScript that is built into a CamberTiming node.
#include <string_view>

namespace camber::godot {

inline constexpr std::string_view signalScript = R"(# Written by Camber.
extends AnimationPlayer

signal marker_passed(name: String, data: Variant)

func _pass_markers(markers: Array) -> void:
	for marker in markers:
		marker_passed.emit(marker[0], JSON.parse_string(marker[1]) if marker[1] else null)
)";

/// Follows that, for a follower that comes and goes. The metadata "copies" has three numbers for
/// each copy: when it sets off, how fast its time runs, and how far it keeps to one side. A copy
/// plays the first one's animations by its own time, or those of the way that "ways" gives it.
inline constexpr std::string_view waveScript = R"(
signal copy_passed_marker(copy: int, name: String, data: Variant)

## The follower, and then its copies.
var copies: Array[Node] = []
var _runs := []
var _time := 0.0

func _enter_tree() -> void:
	if copies or not has_meta("copies"):
		return
	var plan: PackedFloat64Array = get_meta("copies")
	copies.append(get_parent())
	for index in range(3, plan.size(), 3):
		var copy := get_parent().duplicate()
		copy.name = "%s_%d" % [get_parent().name, copies.size()]
		copy.visible = false
		copy.get_node(NodePath(name)).remove_meta("copies")
		var players := copy.find_children("CamberTiming", "AnimationPlayer", true, false)
		for player in players:
			player.autoplay = ""
			player.set("callback_mode_process", 2)
		_runs.append({copy = copy, players = players, start = plan[index], pace = plan[index + 1],
				shift = plan[index + 2], aside = copy.position * 0, time = -1.0,
				way = "travel_%d" % (get_meta("ways")[copies.size()] if has_meta("ways") else 0)})
		copies.append(copy)
		get_parent().get_parent().add_child.call_deferred(copy)
	for index in copies.size():
		var copy := copies[index]
		copy.get_node(NodePath(name)).marker_passed.connect(
				func(marker, data): copy_passed_marker.emit(index, marker, data))
		# What is hidden neither collides nor runs its scripts, but its time goes on.
		for player in copy.find_children("CamberTiming", "AnimationPlayer", true, false):
			player.process_mode = PROCESS_MODE_PAUSABLE
		copy.visibility_changed.connect(_follow_visibility.bind(copy))
		_follow_visibility(copy)

func _follow_visibility(copy: Node) -> void:
	copy.set_deferred("process_mode", PROCESS_MODE_INHERIT if copy.visible else PROCESS_MODE_DISABLED)

func _process(delta: float) -> void:
	if get("callback_mode_process") == 1:
		_move_copies(delta)

func _physics_process(delta: float) -> void:
	if get("callback_mode_process") == 0:
		_move_copies(delta)

func _move_copies(delta: float) -> void:
	_time += delta * speed_scale
	for run in _runs:
		var time: float = get_meta("copies")[0] + (_time - run.start) * run.pace + 1e-6
		if time < 0 or not is_instance_valid(run.copy) or not run.copy.is_inside_tree():
			continue
		run.copy.position -= run.aside
		for player in run.players:
			_play_on(player, run.way if player.has_animation(run.way) else "travel", run.time, time)
		run.time = time
		run.aside = run.copy.get_meta("side", run.aside) * run.shift
		run.copy.position += run.aside

func _play_on(player: AnimationPlayer, clip: String, from: float, to: float) -> void:
	if from < 0:
		player.play(clip)
		player.advance(0)
		from = 0
	var length := player.get_animation(clip).length
	if from < length and to >= length and player.animation_get_next(clip):
		player.advance(length - from + 1e-5)
		player.advance(0)
		from = minf(ceilf(length), to)
	player.advance(to - from)
)";

} // namespace camber::godot
