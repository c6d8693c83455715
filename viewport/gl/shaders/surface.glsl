// PLAIN draws solids and skirts. LEVEL and TEXTURED draw the two kinds of model, and MATERIAL what
// has an engine's material. CASTER draws only depth.
#ifdef MATERIAL
#define TEXTURED
uniform vec4 shading; // The projection (0 none, 1 local, 2 world), and whether sharp and unlit.
VARYING vec3 projected;
#endif
uniform vec4 color;
uniform vec4 heights; // A backdrop's lowest Y, one over its height, and its highest Y.

VARYING vec3 at;
VARYING vec3 smoothNormal;
VARYING vec3 tint;
VARYING vec2 uvAt;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 vertexColor;

uniform mat4x3 models[48];
uniform vec4 projectionScale;
uniform vec4 projectionOffset;
uniform vec4 vMapping; // As in Mesh::Instance.

void main()
{
    mat4x3 model = models[gl_InstanceID];
    at = model * vec4(position, 1.0);
    // Normals go through the cofactors, which a flattened model has too.
    mat3 m = mat3(model) / (length(model[0]) + length(model[1]) + length(model[2]) + 1e-20);
    vec3 turned = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
    turned *= determinant(m) < 0.0 ? -1.0 : 1.0;
    smoothNormal = turned * inversesqrt(dot(turned, turned) + 1e-20);
    tint = color.rgb * vertexColor.rgb;
    uvAt = uv;
    gl_Position = sceneProjection * vec4(at, 1.0);
#ifdef MATERIAL
    uvAt.y = uv.y * vMapping.x + vMapping.y;
    projected = (shading.x > 1.5 ? at : position) * projectionScale.xyz + projectionOffset.xyz;
#endif
#ifndef PLAIN
    gl_ClipDistance[0] = heights.z - at.y;
#endif
}
#elif defined(CASTER)
void main()
{
    result = vec4(0.0);
}
#else
uniform sampler2D image;
uniform vec4 eyeInSquare; // The eye's position, modulo two metres.

void main()
{
    // The face's own normal always points at the viewer, so winding does not matter. Untextured
    // levels use it alone: their files often smooth across corners, which hides their shape.
    vec3 normal = normalize(cross(normalize(dFdx(at)), normalize(dFdy(at))));
#ifdef TEXTURED
    normal = abs(dot(smoothNormal, normal)) > 0.5
                 ? normalize(smoothNormal) * sign(dot(smoothNormal, normal)) : normal;
#endif
#ifdef PLAIN
    normal = dot(smoothNormal, smoothNormal) > 0.01 ? normalize(smoothNormal) : normal;
#endif

    vec3 base = tint;
#ifdef TEXTURED
    vec2 uv = uvAt;
#ifdef MATERIAL
    if (shading.x > 0.5) {
        vec3 facing = abs(cross(normalize(dFdx(projected)), normalize(dFdy(projected))));
        uv = facing.y >= max(facing.x, facing.z) ? projected.xz
             : -(facing.x > facing.z ? projected.zy : vec2(-projected.x, projected.y));
    }
    // A sharp texel is blended with its neighbour over just one pixel.
    vec2 size = vec2(textureSize(image, 0));
    vec2 seam = floor(uv * size + 0.5);
    vec2 narrowed = clamp((uv * size - seam) / clamp(fwidth(uv) * size, 1e-5, 1.0), -0.5, 0.5);
    vec4 texel = textureGrad(image, mix(uv, (seam + narrowed) / size, shading.y), dFdx(uv), dFdy(uv));
#else
    vec4 texel = texture(image, uv);
#endif
    if (texel.a < 0.5)
        discard;
    base *= texel.rgb / texel.a;
#endif
#ifdef LEVEL
    // Floors are lighter than walls, and more so higher up. A faint chequer of metres gives scale.
    float storey = clamp((at.y - heights.x) * heights.y, 0.0, 1.0);
    vec3 blur = fwidth(at) + 1e-6;
    vec3 wave = abs(fract((at + eyeInSquare.xyz + 0.503) * 0.5) * 2.0 - 1.0) - 0.5;
    vec3 side = clamp(2.0 * wave / blur, -1.0, 1.0) * clamp(1.5 - 5.0 * blur, 0.0, 1.0);
    base *= mix(vec3(0.74, 0.73, 0.72), vec3(0.94, 0.96, 1.0), storey)
            * (0.8 + 0.2 * abs(normal.y)) * (1.0 + 0.025 * side.x * side.y * side.z);
#endif

    // The sun, the sky, and a little light from the viewer so that no side is featureless.
    vec3 falling = vec3(0.72, 0.67, 0.58) * max(dot(normal, sun.xyz), 0.0)
                   + vec3(0.26, 0.29, 0.35) * (0.85 + 0.5 * normal.y + 0.2 * normal.z)
                   + 0.16 * abs(dot(normal, viewForward.xyz));
#ifdef MATERIAL
    result = premultiplied(vec4(mix(displayed(falling), vec3(1.0), shading.z) * base, color.a));
#else
    result = vec4(displayed(falling) * base, 1.0);
#endif
}
#endif
