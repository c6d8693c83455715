#!/usr/bin/env python3
"""Prints a program made of the code that docs/runtime.md shows for one language.

Usage: manual.py cpp|c|js|csharp

The program plays six seconds of ride.camber.json, and prints what was announced and the cart's X.
"""

import re
import sys
from pathlib import Path

PROGRAMS = {
    "cpp": r"""
#include <camber/player.h>
#include <cstdio>
static void announce(const char* name) { std::printf("%s ", name); }
int main() {
    const double seconds = 6;
    MANUAL
    std::printf("%.3f\n", toWorld.translation().x());
}""",
    "c": r"""
#include <camber/camber.h>
#include <stdio.h>
static void announce(const char* name) { printf("%s ", name); }
int main(void) {
    static char json[1 << 16];
    const size_t size = fread(json, 1, sizeof json, fopen("ride.camber.json", "rb"));
    const double seconds = 6;
    double columns[12];
    camber_error error;
    camber_event event;
    MANUAL
    printf("%.3f\n", columns[9]);
}""",
    "js": r"""
import { readFileSync } from "node:fs";
import { Mesh } from "three";
const [text, seconds, mesh] = [readFileSync("ride.camber.json", "utf8"), 6, new Mesh()];
const announce = (name) => process.stdout.write(name + " ");
MANUAL
console.log(mesh.matrix.elements[12].toFixed(3));""",
    # Unity's few names are stood in for. Its X is the negative of Camber's.
    "csharp": r"""
using Camber;
struct Vector3 { public float x; public Vector3(float x, float y, float z) { this.x = x; } }
struct Quaternion { public static Quaternion LookRotation(Vector3 forward, Vector3 up) => default; }
static class Time { public const float deltaTime = 6; }
static class @file { public static string text = System.IO.File.ReadAllText("ride.camber.json"); }
static class @transform {
    public static void SetPositionAndRotation(Vector3 at, Quaternion turn) =>
        System.Console.WriteLine(System.FormattableString.Invariant($"{-at.x:F3}"));
}
static class Program { static void Announce(string name) => System.Console.Write(name + " ");
static void Main() {
    MANUAL
} }""",
}

page = (Path(__file__).parents[2] / "docs/runtime.md").read_text(encoding="utf-8")
(code,) = re.findall(rf"^```{sys.argv[1]}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
print(PROGRAMS[sys.argv[1]].replace("MANUAL", code))
