"""Renders frames of the shot in this folder. Those that are finished are left alone.

blender -b --factory-startup --python-exit-code 1 -P render.py -- --frames A[-B]
"""

import argparse
import json
import math
import os
import shutil
import sys
import uuid
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

HERE = Path(__file__).resolve().parent
SHOT = json.loads((HERE / "shot.json").read_text(encoding="utf-8"))
if (HERE / "quality.json").is_file():
    SHOT.update(json.loads((HERE / "quality.json").read_text(encoding="utf-8")))
FIRST, LAST = SHOT["frames"]
RATE = SHOT["rate"][0] / SHOT["rate"][1]
# For the general light and then each spotlight, the inputs that take its level.
DIMMERS = [[] for _ in range(1 + len(SHOT.get("spotlights", [])))]
SUNS = []


def wanted_frames():
    parser = argparse.ArgumentParser(prog="render.py")
    parser.add_argument("--frames", default=f"{FIRST}-{LAST}", metavar="A[-B]")
    given = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    ends = parser.parse_args(given).frames.split("-")
    if not all(end.isdigit() for end in ends) or not FIRST <= int(ends[0]) <= int(ends[-1]) <= LAST:
        raise ValueError(f"{HERE.name} has frames {FIRST} to {LAST}")
    return range(int(ends[0]), int(ends[-1]) + 1)


def picture_of(frame):
    return HERE / "frames" / f"frame.{frame}.png"


def is_whole(picture):
    return picture.is_file() and picture.read_bytes().endswith(b"IEND\xaeB`\x82")


def load_scene():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    # The importer drifts at a fractional rate, so each frame's time is chosen as it is rendered.
    scene.render.fps, scene.render.fps_base = round(RATE), 1
    if "bool" not in vars(numpy):
        numpy.bool = bool  # Blender 3.4's importer needs it.
    bpy.ops.import_scene.gltf(filepath=str(HERE / "shot.glb"))
    scene.camera = next(each for each in scene.objects if each.type == "CAMERA")
    scene.camera.data.sensor_fit = "HORIZONTAL"
    scene.camera.data.sensor_width = SHOT["sensor"]
    return scene


def upright(place):
    x, y, z = place
    return Vector((x, -z, y))


def towards(lamp):
    return upright(lamp["from"]).normalized()


def add_fill(material, lamps):
    """Cycles tries one light at random for each sample, so shadowless ones are worked out in the material instead."""
    nodes, links = material.node_tree.nodes, material.node_tree.links
    surface = next((node for node in nodes if node.type == "BSDF_PRINCIPLED"), None)
    if not surface:
        return

    def node(kind, *inputs, operation=None):
        made = nodes.new("ShaderNode" + kind)
        if operation:
            made.operation = operation
        for socket, value in zip(made.inputs, inputs):
            if isinstance(value, bpy.types.NodeSocket):
                links.new(value, socket)
            else:
                socket.default_value = value
        return made.outputs

    def shining(lamp, way, level, total):
        facing = node("VectorMath", geometry["Normal"], way, operation="DOT_PRODUCT")["Value"]
        lit = node("Math", node("Math", facing, 0, operation="MAXIMUM")[0], level, operation="MULTIPLY")[0]
        tint = [part * lamp["strength"] / math.pi for part in lamp["colour"]]
        return node("VectorMath", lit, tint, total, operation="MULTIPLY_ADD")[0]

    def dimmer(index):
        level = node("Value")[0]
        level.default_value = 1
        DIMMERS[index].append(level)
        return level

    geometry, general, total = node("NewGeometry"), dimmer(0), (0, 0, 0)
    for lamp in lamps:
        total = shining(lamp, towards(lamp), general, total)
    for index, lamp in enumerate(SHOT.get("spotlights", []), 1):
        source = upright(lamp["from"])
        way = node("VectorMath", source, geometry["Position"], operation="SUBTRACT")[0]
        way = node("VectorMath", way, operation="NORMALIZE")[0]
        axis = (source - upright(lamp["at"])).normalized()
        within = node("VectorMath", way, axis, operation="DOT_PRODUCT")["Value"]
        edge, core = (math.cos(lamp["angle"] * share) for share in (1, 1 - lamp["softness"]))
        beam = node("MapRange", within, edge, core)[0]
        total = shining(lamp, way, node("Math", beam, dimmer(index), operation="MULTIPLY")[0], total)
    base = surface.inputs["Base Color"]
    colour = base.links[0].from_socket if base.links else base.default_value[:3]
    glow = node("VectorMath", total, colour, operation="MULTIPLY")[0]
    emission = node("Emission", glow, node("LightPath")["Is Camera Ray"])[0]
    output = next(node for node in nodes if node.type == "OUTPUT_MATERIAL")
    links.new(node("AddShader", surface.outputs[0], emission)[0], output.inputs["Surface"])
    if hasattr(material.cycles, "emission_sampling"):
        material.cycles.emission_sampling = "NONE"
    else:
        material.cycles.sample_as_light = False


def light(scene):
    # Versions of the importer disagree about how bright a glTF light is.
    for imported in [each for each in scene.objects if each.type == "LIGHT"]:
        bpy.data.objects.remove(imported)
    for lamp in [lamp for lamp in SHOT["lamps"] if lamp["castsShadow"]]:
        sun = bpy.data.lights.new(lamp["name"], "SUN")
        sun.color, sun.energy, sun.angle = lamp["colour"], lamp["strength"], 0.01
        holder = bpy.data.objects.new(lamp["name"], sun)
        SUNS.append((sun, lamp["strength"]))
        holder.rotation_euler = towards(lamp).to_track_quat("Z", "Y").to_euler()
        scene.collection.objects.link(holder)
    for material in bpy.data.materials:
        if material.node_tree:
            add_fill(material, [lamp for lamp in SHOT["lamps"] if not lamp["castsShadow"]])
    scene.world = bpy.data.worlds.new("world")
    scene.world.use_nodes = True
    scene.world.node_tree.nodes["Background"].inputs[0].default_value = (*SHOT["background"], 1)
    scene.world.cycles.sampling_method = "NONE"


def set_up(scene):
    # Cycles is the one engine that needs no display.
    scene.render.engine = "CYCLES"
    scene.cycles.samples = SHOT["samples"]
    scene.cycles.max_bounces = 0
    scene.cycles.use_denoising = False
    scene.render.use_persistent_data = True
    scene.render.resolution_x, scene.render.resolution_y = SHOT["resolution"]
    scene.render.resolution_percentage = 100
    scene.view_settings.view_transform = "Standard"
    settings = scene.render.image_settings
    if hasattr(settings, "media_type"):
        settings.media_type = "IMAGE"
    settings.file_format, settings.color_mode = "PNG", "RGB"


def dim(levels):
    for inputs, level in zip(DIMMERS, levels):
        for each in inputs:
            each.default_value = level
    for sun, strength in SUNS:
        sun.energy = strength * levels[0]


def render(scene, frame):
    if "dimmers" in SHOT:
        dim(SHOT["dimmers"][frame - FIRST])
    at = (frame - FIRST) * scene.render.fps / RATE
    scene.frame_set(math.floor(at), subframe=at % 1)
    scene.camera.data.lens = SHOT["lens"][frame - FIRST]
    bpy.ops.render.render()
    picture = picture_of(frame)
    picture.parent.mkdir(exist_ok=True)
    # Written beside its place and then moved, so that a frame is whole or absent.
    draft = picture.with_name(f".{uuid.uuid4().hex}.png")
    try:
        bpy.data.images["Render Result"].save_render(str(draft))
        if not is_whole(draft):
            raise OSError("the picture was not written whole")
        os.replace(draft, picture)
    except (OSError, RuntimeError) as error:
        is_full = shutil.disk_usage(picture.parent).free < 2**20
        raise OSError("the disk is full") if is_full else error
    finally:
        draft.unlink(missing_ok=True)


def main():
    frames = [frame for frame in wanted_frames() if not is_whole(picture_of(frame))]
    if not frames:
        return
    scene = load_scene()
    light(scene)
    set_up(scene)
    failed = []
    for frame in frames:
        try:
            render(scene, frame)
        except (OSError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or " ".join(str(error).split())
            print(f"FAILED {HERE.name} {frame}: {cause}", flush=True)
            failed.append(frame)
            if shutil.disk_usage(HERE).free < 2**20:
                break
    if failed:
        raise RuntimeError(f"{HERE.name}: frames {failed} failed")


main()
