VARYING vec4 slopeAndGrainAt;
VARYING vec4 lightAt; // z: altitude, from 0 to 1; w: haze.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 grid; // Column, stored value, row.

uniform vec4 toSlopeAndGrain; // Scales.
uniform vec4 toLight;         // Scale and offset.
uniform vec4 toAltitude;      // The lowest stored value, and a scale.
uniform vec4 hazeRange; // Where it starts, and how much further it is half way to opaque.
uniform vec4 detailError; // x: how far it may be from full detail, in device pixels.

void main()
{
    float far = max(length(position) - hazeRange.x, 0.0) / hazeRange.y * viewForward.w;
    slopeAndGrainAt = grid.xzxz * toSlopeAndGrain;
    lightAt = vec4(grid.xz * toLight.xy + toLight.zw, (grid.y - toAltitude.x) * toAltitude.y,
                   far / (1.0 + far));
    gl_Position = sceneProjection * vec4(position, 1.0);

    // Its depth is that of ground lower by that error, so that it does not cover a road on it.
    vec3 ray = viewForward.w > 0.5 ? normalize(position) : viewForward.xyz;
    float pixel = lens.x * max(dot(position, viewForward.xyz), 0.0) + lens.y;
    vec4 behind = sceneProjection * vec4(position + ray * detailError.x * pixel / max(abs(ray.y), 0.15), 1.0);
    if (gl_Position.w > 0.0)
        gl_Position.z = max(gl_Position.z, min(behind.z / behind.w, 0.99999) * gl_Position.w);
}
#else
// terrain_maps.h says what these hold.
uniform sampler2D image;
uniform sampler2D light;
uniform sampler2D grain;
uniform mat3 slopeToNormal;

const vec3 meadow = vec3(0.325, 0.420, 0.290);
const vec3 pasture = vec3(0.460, 0.510, 0.345);
const vec3 moor = vec3(0.585, 0.565, 0.440);
const vec3 summit = vec3(0.700, 0.680, 0.625);
const vec3 rock = vec3(0.475, 0.450, 0.420);
const vec3 sunColor = vec3(1.12, 1.01, 0.84);
const vec3 skyColor = vec3(0.30, 0.36, 0.47);

float ramp(float from, float to, float value)
{
    return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
}

void main()
{
    vec2 coded = texture(image, slopeAndGrainAt.xy, -0.5).rg * (255.0 / 127.0) - 128.0 / 127.0;
    vec4 lit = texture(light, lightAt.xy);
    vec4 fine = texture(grain, slopeAndGrainAt.zw, -1.0) - 0.5;
    vec2 slope = 0.5 * coded / (1.002 - abs(coded));
    vec3 normal = normalize(slopeToNormal * vec3(slope.x, 1.0, slope.y));
    float convex = lit.b - 0.5;
    float mottle = lit.a - 0.5 + 0.28 * fine.a;

    // Hollows stay green higher up, and spurs dry out sooner.
    float dry = lightAt.z + 0.42 * convex + 0.30 * mottle + 0.10 * fine.b;
    vec3 ground = mix(meadow, pasture, ramp(-0.15, 0.35, dry));
    ground = mix(ground, moor, ramp(0.35, 0.80, dry));
    ground = mix(ground, summit, ramp(0.80, 1.20, dry));
    float bare = ramp(0.20, 0.30, 1.0 - normal.y + 0.07 * convex + 0.05 * mottle + 0.10 * fine.b);
    ground = mix(ground, rock, bare) * (1.0 + (0.15 + 0.20 * bare) * fine.b);

    float facing = dot(normal, sun.xyz) - (0.10 + 0.30 * bare) * dot(fine.rg, sun.xz);
    vec3 falling = sunColor * (max(facing, 0.0) * (0.12 + 0.88 * lit.r))
                   + skyColor * (lit.g * (0.75 + 0.35 * normal.y + 0.3 * facing));
    result = vec4(mix(displayed(falling) * ground, haze.rgb, lightAt.w), 1.0);
}
#endif
