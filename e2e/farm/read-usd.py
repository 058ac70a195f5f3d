"""Prints what OpenUSD makes of a file at one frame: skinned points, the camera's matrix and its lens."""

import json
import sys

from pxr import Usd, UsdGeom, UsdSkel

stage, frame = Usd.Stage.Open(sys.argv[1]), float(sys.argv[2])
cache, people = UsdSkel.Cache(), {}
for prim in stage.GetPrimAtPath("/Shot/Cast").GetChildren():
    cache.Populate(UsdSkel.Root(prim), Usd.PrimDefaultPredicate)
    body = prim.GetChild("Body")
    bones = cache.GetSkelQuery(UsdSkel.Skeleton(prim.GetChild("Skeleton")))
    points = UsdGeom.Mesh(body).GetPointsAttr().Get()
    assert cache.GetSkinningQuery(body).ComputeSkinnedPoints(bones.ComputeSkinningTransforms(frame), points)
    people[prim.GetMetadata("displayName")] = [list(point) for point in points]
frustum = UsdGeom.Camera(stage.GetPrimAtPath("/Shot/Camera")).GetCamera(frame).frustum
camera = {"at": list(frustum.position), "way": list(frustum.ComputeViewDirection()), "fov": frustum.GetFOV(True)}
print(json.dumps({"people": people, "camera": camera}))
